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
  guide: {
    choose:
      'Formez des mots en lignes et en colonnes\u00a0: un point par lettre. ' +
      'Commencez par la lettre de votre choix.',
    placeOwn: 'Choisissez-lui une case. Une lettre posée ne bouge plus.',
    draw:
      'Une lettre sur deux est piochée, la même pour tous. ' +
      'La touche «\u00a0?\u00a0» vous la montre.',
    placeDealt:
      'Posez-la où elle peut servir à un mot de trois à cinq lettres. Ensuite, à vous de choisir.',
  },
  coarse: 'Un mot grossier compte comme un autre, mais nous ne l’écrivons pas.',
  placed: (letter, row, column) => `${letter} placé ligne ${row}, colonne ${column}.`,
  line: (word, score) => `${word} ${points(score)}`.trim(),
  refusals: {
    'choose-first': 'Choisissez d’abord une lettre',
    'draw-first': 'Piochez d’abord avec «\u00a0?\u00a0»',
    'cell-taken': 'Cette case est déjà prise',
    'place-drawn': 'Placez la lettre piochée',
    'own-turn': 'Cette lettre-ci est à votre choix',
  },
  replay: 'partie rejouée',
  sentence: (score, replay) => `${points(score)} sur 50${replay ? ' (partie rejouée)' : ''}.`,
  help: [
    'Remplissez la grille pour former des mots horizontaux et verticaux. ' +
      'Vous choisissez 13\u00a0lettres et en piochez 12, en alternance.',
    'Choisissez une lettre, puis une case. Pour piocher, appuyez sur «\u00a0?\u00a0», ' +
      'puis choisissez une case. Une lettre posée ne bouge plus.',
    'Sur chaque ligne et chaque colonne, seul le mot le plus long compte\u00a0: ' +
      'un point par lettre, dès trois lettres. Le maximum est de 50.',
    'Un mot grossier compte comme un autre, mais nous ne l’écrivons pas.',
    'Au clavier\u00a0: tapez une lettre ou «\u00a0?\u00a0», ' +
      'déplacez-vous avec les flèches, puis posez la lettre avec Entrée ou Espace.',
  ],
  ukMidnight:
    'Le tirage est le même pour tous. Il change à minuit, heure du Royaume-Uni (1\u00a0h à Paris).',
  grids: {
    first: 'Première grille',
    best: 'Meilleure grille',
    firstAndBest: 'Première et meilleure grille',
  },
  gridHeading: (name, score) => `${name}\u00a0: ${points(score)}`,
  playedAndPlays:
    'Une partie est un jour joué. Les grilles comptent aussi celles que vous avez rejouées.',
  first: 'Premier score',
  best: 'Meilleur score',
  periods: { today: 'Aujourd’hui', month: 'Ce mois-ci', all: 'Depuis le début' },
  plays: (count) => (count > 1 ? 'Grilles' : 'Grille'),
  average: 'Moyenne',
  top: (scores) => `Meilleurs scores\u00a0: ${scores.join(', ')}`,
  range: (low, high) => (low === high ? `${low}` : `de ${low} à ${high}`),
  wordsOfTheDay: 'Mots du jour',
  bestFound: (score) =>
    `Meilleure grille trouvée avec le tirage de la veille\u00a0: ${points(score)}`,
  letters: (dealt) => `Tirage\u00a0: ${dealt.join(' ')}`,
};

export default fr;
