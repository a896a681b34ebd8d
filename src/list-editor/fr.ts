// What the table says in French.
import { dateOf } from '../engine/calendar.js';
import list from '../lists/fr.js';
import type { TableSentences } from './en.js';

const LONG = new Intl.DateTimeFormat('fr', { dateStyle: 'long', timeZone: 'UTC' });
const SHORT = new Intl.DateTimeFormat('fr', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

const date = (day: number): string => LONG.format(dateOf(day)).replace(/^1 /, '1er ');
const count = (number: number, one: string, many: string): string =>
  `${number.toLocaleString('fr')}\u00a0${number > 1 ? many : one}`;

const fr: TableSentences = {
  list,
  date,
  shortDate: (day) => SHORT.format(dateOf(day)).replace(' 1 ', ' 1er '),

  schedule: 'Un nouveau mot',
  schedules: {
    daily: 'Chaque jour',
    weekly: 'Chaque semaine',
    dates: 'Aux dates que j’indique',
    sequence: 'Au rythme de chaque joueur',
  },
  from: 'Premier jour',

  words: 'Vos mots',
  wordsHint:
    'Écrivez un mot de trois à dix lettres par ligne, ou collez-les depuis un tableur. ' +
    'Une définition peut suivre le mot, après une virgule.',
  emptyBox: 'Écrivez ou collez d’abord vos mots dans le cadre.',
  addWords: 'Ajouter ces mots',
  openFile: 'Ouvrir un fichier',

  table: 'Votre liste',
  number: 'Nº',
  columns: {
    word: 'Mot',
    date: 'Date',
    clue: 'Indice',
    definition: 'Définition',
    message: 'Message',
    link: 'Lien',
  },
  columnsHint:
    'La définition s’affiche après la partie. Le message et le lien sont pour les gagnants.',
  cell: (column, number) => `${column}, nº\u00a0${number}`,
  tools: 'Actions',
  today: 'Aujourd’hui',
  preview: (number) => `Essayer le nº\u00a0${number}`,
  moveUp: (number) => `Monter le nº\u00a0${number}`,
  moveDown: (number) => `Descendre le nº\u00a0${number}`,
  remove: (number) => `Supprimer le nº\u00a0${number}`,
  addRow: 'Ajouter une ligne',
  undo: 'Annuler',
  page: 'Lignes affichées',
  pageRange: (first, last) => `${first} à ${last}`,
  earlier: 'Lignes précédentes',
  later: 'Lignes suivantes',

  wordCount: (words) => `${count(words, 'mot', 'mots')}.`,
  endings: {
    wraps: (day) => `La liste recommence le ${date(day)}\u00a0: allongez-la d’ici là.`,
    'wraps again': (day) =>
      `La liste se répète, et recommencera le ${date(day)}. ` +
      'Inscrivez les répétitions avant de l’allonger, pour ne changer aucun jour passé.',
    ends: (day) => `Le dernier numéro paraît le ${date(day)}.`,
    ended: (day) =>
      `La liste est épuisée. Son dernier numéro, du ${date(day)}, reste affiché. ` +
      'Après une pause, choisissez «\u00a0Aux dates que j’indique\u00a0», ' +
      'pour ne sauter aucun numéro.',
  },
  writeOut: 'Inscrire les répétitions',
  faultCount: (faults) => `${count(faults, 'case', 'cases')} à corriger.`,
  nextFault: 'Aller à la suivante',
  faults: {
    missing: 'Indiquez un mot, ou «\u00a0?\u00a0» pour garder la place.',
    phrase: 'Indiquez un seul mot.',
    letters: 'Seulement de A à Z, avec ou sans accents.',
    length: 'Il faut de trois à dix lettres.',
    noDate: 'Choisissez une date.',
    badDate: (text) => `«\u00a0${text}\u00a0» n’est pas une date. Choisissez-en une.`,
    earlyDate: 'Choisissez une date à partir de 2026.',
    sameDate: 'Une autre ligne porte cette date.',
    badLink: 'Commencez par https:// ou http://.',
  },

  guard: {
    title: 'Modifier des jours déjà commencés\u202f?',
    text:
      'Vos lecteurs ont peut-être déjà joué ces jours-là. Leurs résultats risquent de ne plus ' +
      'correspondre au jeu, et leurs séries de s’interrompre.',
    run: (first, last) => `Du ${date(first)} au ${date(last)}`,
    yes: 'Les modifier',
    no: 'Ne pas y toucher',
  },

  import: {
    pasted: 'Les mots que vous avez saisis',
    taken: (rows) => `${count(rows, 'ligne reprise', 'lignes reprises')}.`,
    replaced: (rows) => `Votre ancienne liste (${count(rows, 'ligne', 'lignes')}) est remplacée.`,
    unused: (columns) => `Colonnes ignorées\u00a0: ${columns}.`,
    skipped: (rows) =>
      `${count(rows, 'ligne ignorée', 'lignes ignorées')} (titre, commentaire ou en-tête répété).`,
    otherSheets: 'Les autres feuilles sont ignorées.',
    sheet: 'Feuille',
    header: 'En-tête',
    noHeader: 'Aucun\u00a0: la première ligne est un mot',
    headerRow: (row, cells) => `Ligne ${row}\u00a0: ${cells}`,
    column: (number) => `Colonne ${number}`,
    leaveOut: 'Ignorer',
    order: 'Dates',
    choose: 'Choisissez…',
    orders: {
      'day-first': 'Le jour d’abord\u00a0: 31/12',
      'month-first': 'Le mois d’abord\u00a0: 12/31',
    },
    placing: 'Ces lignes',
    placings: { append: 'S’ajoutent à ma liste', replace: 'Remplacent ma liste' },
    doubts: {
      header: (cell) =>
        `«\u00a0${cell}\u00a0» est-il un mot à deviner ou un en-tête\u202f? Choisissez ci-dessous.`,
      columns: 'Plusieurs colonnes pourraient contenir les mots. Précisez le rôle de chacune.',
      noWords: 'Indiquez ci-dessous la colonne qui contient les mots.',
      order: 'Ces dates peuvent commencer par le jour ou par le mois. Choisissez ci-dessous.',
    },
    use: 'Utiliser ces mots',
    done: 'Terminé',
    cancel: 'Annuler',
    tooWide: (columns) => `Il y a plus de ${columns} colonnes. Mettez un seul mot par ligne.`,
    quote: (line, text) =>
      `À la ligne ${line} («\u00a0${text}\u00a0»), une case commence par un guillemet sans finir ` +
      'par un autre. Retirez-le, ou ajoutez ce texte ensuite dans le tableau.',
    webPage:
      'Ce fichier est une page web. ' +
      'Depuis votre tableur, exportez-le au format Excel (.xlsx) ou CSV.',
    notWorkbook:
      'Ce fichier est illisible. Depuis votre tableur, exportez-le au format Excel (.xlsx) ou CSV.',
    unreadable: 'Ce fichier n’a pas pu être ouvert. Vérifiez qu’il existe encore, puis réessayez.',
  },
};

export default fr;
