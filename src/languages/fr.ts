// What every game says in French.
import type { Locale } from './en.js';

const WEEKDAYS = 'dimanche lundi mardi mercredi jeudi vendredi samedi'.split(' ');
const MONTHS =
  'janvier février mars avril mai juin juillet août septembre octobre novembre décembre'.split(' ');

const fr: Locale = {
  layout: 'azerty',
  number: (day) => `Nº\u00a0${day}`,
  numberOf: (issue, last) => `Nº\u00a0${issue} sur ${last}`,
  date(date, withYear) {
    const day = date.getUTCDate() === 1 ? '1er' : date.getUTCDate();
    const text = `${WEEKDAYS[date.getUTCDay()]} ${day} ${MONTHS[date.getUTCMonth()]}`;
    return withYear ? `${text} ${date.getUTCFullYear()}` : text;
  },
  figure: (value) =>
    `${+value.toFixed(1)}`.replace(/\B(?=(\d{3})+\b)/g, '\u202f').replace('.', ','),
  percent: (share) => `${Math.round(100 * share)}\u00a0%`,
  days: (count) => `${count}\u00a0jours et`,

  panels: {
    menu: 'Menu',
    statistics: 'Statistiques',
    settings: 'Réglages',
    help: 'Comment jouer',
    archive: 'Archives',
    review: 'Analyse',
    backup: 'Sauvegarde',
    earlier: 'Mes grilles',
    giveUp: 'Abandonner',
  },
  close: 'Fermer',
  loading: 'Chargement…',
  today: 'Partie du jour',
  inEnglish: 'Jouer en anglais',
  practice: 'Entraînement',
  challenge: 'Défi',
  late: 'Rattrapage',
  opens: (date) => `Cette partie ouvrira le ${date}.`,

  finishYesterdays: 'Finir la partie d’hier',
  giveUp: {
    question: 'Le mot sera dévoilé, et la partie comptera comme perdue.',
    yes: 'Oui, j’abandonne',
    no: 'Continuer',
  },
  help: {
    blanks:
      'Espace laisse un blanc, pour esquisser un mot. ' +
      'Les réglages peuvent ajouter une touche pour cela.',
    extensions:
      'Si une extension comme Vimium capte vos lettres, désactivez-la sur ce site, ' +
      'ou utilisez les touches à l’écran.',
  },

  clue: 'Indice',
  showClue: 'Voir l’indice',
  withClue: 'Avec l’indice.',
  nextWord: 'Mot suivant',

  board: 'Grille',
  empty: 'vide',
  blank: 'blanc',
  hasBlank: 'Remplacez d’abord les blancs',
  unlisted: (letter) => `${letter}, mot absent de la liste`,
  place: (row, column) => `ligne ${row}, colonne ${column}`,
  keyboard: 'Clavier',
  keys: { enter: 'Entrée', backspace: 'Effacer' },
  deleted: (letter) => `${letter} effacé`,

  result: 'Résultat',
  running: (streak) => `${streak} d’affilée.`,
  streakEnded: (streak) => `Fin d’une série de ${streak}.`,
  share: 'Partager',
  again: 'Rejouer',
  copied: 'Copié',
  copyByHand: 'Copiez ce texte pour le partager.',

  played: (count) => (count > 1 ? 'Parties' : 'Partie'),
  won: 'Victoires',
  streak: 'Série en cours',
  bestStreak: 'Meilleure série',
  yours: 'votre résultat',

  settings: {
    hard: ['Mode difficile', 'Chaque indice doit servir. À activer avant le premier essai.'],
    contrast: ['Contraste élevé', 'Bleu et orange, avec des contours plus épais.'],
    sentence: ['Partager en une phrase', 'Pour les personnes qui écoutent leurs messages.'],
    enterRight: ['Entrée à droite', 'Échange les deux grandes touches à l’écran.'],
    blankKey: ['Touche pour les blancs', 'Pour esquisser un mot, comme C _ _ N E.'],
    send: ['Envoyer mes scores', 'Votre résultat du jour rejoint ceux des autres, sans nom.'],
  },
  theme: 'Thème',
  themes: { auto: 'Automatique', light: 'Clair', dark: 'Sombre' },
  layouts: { qwerty: 'QWERTY', azerty: 'AZERTY', qwertz: 'QWERTZ', alphabetical: 'Alphabétique' },
  backUp: 'Sauvegarder, restaurer ou effacer',

  unsaved: 'Ce navigateur ne peut pas enregistrer la partie. Vous pouvez jouer quand même.',
  badValue: (attribute, takes) => `L’attribut «\u00a0${attribute}\u00a0» attend ${takes}.`,
  or: 'ou',
  takes: {
    date: 'une date au format AAAA-MM-JJ',
    number: 'un nombre entier à partir de 1',
    day: 'un numéro de partie, ou une date au format AAAA-MM-JJ à partir de 2026-01-01',
    zone: 'local, ou un fuseau horaire IANA comme Europe/Paris',
    address: 'une adresse http ou https',
  },
};

export default fr;
