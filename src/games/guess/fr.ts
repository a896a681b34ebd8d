// What Five Letters says in French.
import type { Sentences } from './en.js';

const NUMBERS = [
  'zéro',
  'un',
  'deux',
  'trois',
  'quatre',
  'cinq',
  'six',
  'sept',
  'huit',
  'neuf',
  'dix',
];
const PRAISE = ['Prodigieux', 'Brillant', 'Superbe', 'Bien joué', 'Bravo', 'De justesse'];

const fr: Sentences = {
  next: 'Prochain mot dans',
  legend: { green: 'bien placé', yellow: 'mal placé', grey: 'absent du mot' },
  opening: (length) => `Trouvez le mot de ${NUMBERS[length]} lettres.`,
  reminder: 'Carré\u00a0: bien placé. Rond\u00a0: mal placé.',
  won: (guesses) =>
    `${PRAISE[guesses - 1]}\u202f! Trouvé en ${NUMBERS[guesses]} essai${guesses > 1 ? 's' : ''}.`,
  lost: (answer) => `Dommage\u202f! Il fallait trouver ${answer}.`,
  anyLetters: (length) => `Toute suite de ${NUMBERS[length]} lettres est acceptée.`,
  repeated: 'Vous avez déjà joué ce mot',
  withClue: 'avec l’indice',
  unknown: 'Mot absent de la liste',
  short: (length) => `Trop court\u00a0: il faut ${NUMBERS[length]} lettres`,
  green: (position, letter) =>
    `La ${position}${position > 1 ? 'e' : 're'} lettre doit être un ${letter}`,
  yellow: (letter, count) => `Le mot doit contenir ${NUMBERS[count]} ${letter}`,
  solvedIn: (guesses) => `trouvé en ${guesses}\u00a0${guesses > 1 ? 'essais' : 'essai'} sur 6`,
  unsolved: 'non trouvé en 6\u00a0essais',
  givenUp: 'abandonné',
  inHardMode: 'en mode difficile',
  chart: 'Nombre d’essais',
  help:
    'Trouvez le mot en six essais. Chacun doit être un vrai mot, ' +
    'écrit sans accents\u202f; formes et couleurs vous guident.',
  example: {
    guess: 'crabe',
    answer: 'court',
    lines: [
      'Carré\u00a0: le C est bien placé.',
      'Rond\u00a0: le R est dans le mot, mais ailleurs.',
      'Barrés\u00a0: A, B et E n’y sont pas.',
    ],
  },
  editions: {
    weekend: 'Édition du week-end',
    animals: 'Thème\u00a0: animaux',
    food: 'Thème\u00a0: cuisine',
    space: 'Thème\u00a0: espace',
  },
  challenge: 'Défier un ami',
};

export default fr;
