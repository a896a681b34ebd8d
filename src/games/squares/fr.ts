// What Five Squares says in French.
import type { Sentences } from './en.js';

const points = (count: number): string => `${count}\u00a0point${count > 1 ? 's' : ''}`;

const fr: Sentences = {
  next: 'Prochain tirage dans',
  drawKey: 'Tirer une lettre',
  legend: { green: 'dans un mot' },
  choose: (turn, score) => `Choisissez votre lettre (${turn} sur 13). Score\u00a0: ${score}.`,
  draw: (turn, score) => `Piochez avec «\u00a0?\u00a0» (${turn} sur 12). Score\u00a0: ${score}.`,
  place: (letter, score) => `Choisissez une case pour le ${letter}. Score\u00a0: ${score}.`,
  done: (score, face) => `${score} sur 50 ${face}`,
  placed: (letter, row, column) => `${letter} placé ligne ${row}, colonne ${column}.`,
  line: (word, score) => `${word} ${points(score)}`.trim(),
  refusals: {
    'choose-first': 'Choisissez d’abord une lettre',
    'draw-first': 'Piochez d’abord avec «\u00a0?\u00a0»',
    'cell-taken': 'Cette case est déjà prise',
    'place-drawn': 'Placez la lettre piochée',
  },
  replay: 'partie rejouée',
  sentence: (score, replay) => `${points(score)} sur 50${replay ? ' (partie rejouée)' : ''}.`,
  help: [
    'Remplissez la grille pour former des mots horizontaux et verticaux. Vous choisissez 13\u00a0lettres et en piochez 12, en alternance.',
    'Choisissez une lettre, puis une case. Pour piocher, appuyez sur «\u00a0?\u00a0», puis choisissez une case. Une lettre posée ne bouge plus.',
    'Sur chaque ligne et chaque colonne, seul le mot le plus long compte\u00a0: un point par lettre, dès trois lettres. Le maximum est de 50.',
    'Au clavier\u00a0: tapez une lettre ou «\u00a0?\u00a0», déplacez-vous avec les flèches, puis posez la lettre avec Entrée ou Espace.',
  ],
  first: 'Premier score',
  best: 'Meilleur score',
  periods: { today: 'Aujourd’hui', month: 'Ce mois-ci', all: 'Depuis le début' },
  plays: 'Parties',
  average: 'Moyenne',
  top: (scores) => `Meilleurs scores\u00a0: ${scores.join(', ')}`,
  range: (low, high) => (low === high ? `${low}` : `de ${low} à ${high}`),
  wordsOfTheDay: 'Mots du jour',
  bestFound: (score) =>
    `Meilleure grille trouvée avec le tirage de la veille\u00a0: ${points(score)}`,
  letters: (dealt) => `Tirage\u00a0: ${dealt.join(' ')}`,
};

export default fr;
