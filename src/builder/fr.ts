// What the builder says in French.
import type { Sentences } from './en.js';
import steps from './steps/fr.js';
import table from '../list-editor/fr.js';

const { date } = table;
const ratio = (value: number): string => `${(Math.floor(value * 10) / 10).toLocaleString('fr')}:1`;
const words = (count: number): string =>
  `${count.toLocaleString('fr')}\u00a0mot${count > 1 ? 's' : ''}`;

const fr: Sentences = {
  title: 'Mettez un jeu sur votre site',
  lead: 'Choisissez un jeu, essayez-le, puis copiez-le dans votre blog ou votre newsletter.',
  table,
  csvDelimiter: ';',

  puzzles: 'Vos jeux',
  untitled: 'Liste sans titre',
  withCount: (title, count) => `${title} (${words(count)})`,
  newPuzzle: 'Nouveau jeu',
  forget: 'Oublier',
  forgetting: {
    title: (name) => `Oublier «\u00a0${name}\u00a0»\u202f?`,
    text:
      'Seul ce navigateur l’oublie. Vous pourrez le rouvrir à partir d’un fichier enregistré, ' +
      'd’un code ou d’un lien.',
    yes: 'L’oublier',
    no: 'Le garder',
  },
  reopen: 'Rouvrir un jeu',
  reopenText: 'Collez un code, un lien ou un e-mail créé ici',
  reopenButton: 'Rouvrir',
  reopenFile: 'Choisir un fichier enregistré',
  reopened: 'Jeu rouvert, avec ses réglages.',
  openedKnown: 'Voici la version que ce navigateur a en mémoire.',
  notOurs: 'Ce texte ne contient aucun jeu. Collez le code ou le lien en entier.',
  damagedLink: 'Ce lien a été tronqué ou modifié. Collez-le en entier.',
  versions: {
    title: 'Ce navigateur a une autre version en mémoire',
    text: (known, opened) =>
      `Elle compte ${words(known)}, et celle que vous ouvrez ${words(opened)}.`,
    days: 'La remplacer modifie ces jours, déjà commencés\u00a0:',
    yes: 'La remplacer',
    no: 'Garder celle en mémoire',
  },

  gameStep: 'Le jeu',
  platform: 'Où vous publiez',
  platforms: {
    other: 'N’importe où\u00a0: toutes les formes',
    wordpress: 'WordPress',
    ghost: 'Ghost',
    substack: 'Substack',
    beehiiv: 'Beehiiv',
    wix: 'Wix',
    notion: 'Notion',
    static: 'Un site statique',
  },
  game: 'Jeu',
  language: 'Langue du jeu',
  source: 'Mots',
  daily: 'Le mot du jour',
  editions: {
    weekend: 'Édition du week-end\u00a0: six lettres',
    animals: 'Thème\u00a0: animaux',
    food: 'Thème\u00a0: cuisine',
    space: 'Thème\u00a0: espace',
  },
  ownWords: 'Ma propre liste',
  ownFile: 'Ma propre liste, dans un fichier en ligne',
  week: 'Premier jour de la semaine à thème',
  weekHint: 'Sans date, le thème ne s’arrête pas.',
  saveList: 'Enregistrer la liste',
  saveHint: 'Ce navigateur retient votre liste, mais il peut être vidé. Gardez aussi un fichier.',
  noStorage:
    'Ce navigateur ne peut pas retenir votre liste\u00a0: son stockage est bloqué ou plein. ' +
    'Enregistrez-la avant de partir.',
  publishedBefore:
    'Cette liste est déjà publiée\u202f? Passez par «\u00a0Rouvrir un jeu\u00a0», ' +
    'pour que vos lecteurs gardent leur série.',
  veiled: 'Masquer la liste, pour qu’on ne la lise pas d’un coup d’œil',
  wordsSrc: 'Adresse du fichier texte ou CSV',
  load: 'Charger le fichier',
  editHere: 'Modifier une copie ici',
  rewards: 'Indices, récompenses et votre lien',
  clues: 'L’indice s’affiche',
  clueTimes: { shown: 'Dès le début', asked: 'À la demande', after: 'Après la partie' },
  wonText: 'Message pour les gagnants',
  wonHint:
    'Le message ou le lien d’une ligne passe avant. Un programmeur peut les lire sans gagner.',
  wonLink: 'Lien pour les gagnants',
  homeUrl: 'Adresse à laquelle mène votre titre',
  name: 'Titre de la liste',
  listId: 'Identifiant',
  listIdHint: 'Les séries de vos lecteurs y sont rattachées. Laissez-le tel quel.',
  identity: {
    title: 'Remettre à zéro la série de chaque lecteur\u202f?',
    text:
      'Les résultats sont rattachés à l’identifiant et à la langue de la liste. ' +
      'Après ce changement, ces jours paraîtraient non joués\u00a0:',
    yes: 'Changer quand même',
    no: 'Ne rien changer',
  },
  target: 'Mot d’arrivée de l’échelle',
  usualTarget: (word) => `${word}, le mot habituel`,
  dailyTarget: 'Une nouvelle cible chaque jour',
  otherTarget: 'Un autre mot…',
  ownTarget: 'Votre mot de quatre lettres',
  targets: ['caca', 'lune', 'rose', 'port', 'pain'],

  lookStep: 'L’apparence',
  theme: 'Couleurs',
  auto: 'Auto',
  autoPage: 'Le jeu suit votre page\u00a0: il est clair, sauf si elle déclare un thème sombre.',
  autoDevice: 'Le jeu suit l’appareil de chaque lecteur, comme ici le vôtre.',
  light: 'Clair',
  dark: 'Sombre',
  own: 'Au choix',
  paper: 'Fond',
  ink: 'Texte',
  green: 'Bien placé',
  yellow: 'Mal placé',

  more: 'Autres options',
  practice: 'Des parties d’entraînement au lieu de celle du jour',
  keys: 'N’écouter le clavier qu’après un clic dans le jeu (script seulement)',
  timeZone: 'Le jeu change à minuit dans',
  usualZone: 'Le fuseau du joueur (Londres pour Five Squares)',
  shareUrl: 'Lien sous les résultats partagés',
  tally: 'Adresse de votre service communautaire',
  unusedTally: {
    plugin: 'Cette adresse ne servira pas. Un administrateur l’indique dans l’extension.',
    practice: 'Cette adresse ne servira pas\u00a0: l’entraînement n’est jamais compté.',
    sequence: 'Cette adresse ne servira pas\u00a0: les parties à son rythme ne sont pas comptées.',
    uncounted:
      'Cette adresse ne servira que si vous cochez ' +
      '«\u00a0Compter les résultats de cette liste\u00a0».',
    variant: (game) =>
      `Cette adresse ne servira pas\u00a0: seul le ${game} quotidien habituel est compté.`,
    siteFile:
      'Une iframe ou un lien n’utilisera cette adresse que si elle figure dans votre site.json. ' +
      '«\u00a0Télécharger mon site\u00a0» l’y inscrit.',
  },
  count: 'Compter les résultats de cette liste',
  results: 'Voir les résultats',

  preview: 'Essayez',
  previewDate: 'Date',
  previewHint: 'Ici, rien n’est enregistré ni envoyé.',
  onDisk:
    'Il n’y a pas d’aperçu, car un navigateur ne lance pas le jeu depuis un disque. ' +
    'Mettez ce dossier en ligne, et ouvrez-y builder.html.',

  copyStep: 'Publiez',
  steps,
  pluginList:
    'Pour que les réponses à venir restent sur votre serveur, enregistrez la liste et ouvrez le ' +
    'fichier sous Five Letters, dans le tableau de bord.',
  downloadPlugin: 'Télécharger l’extension',
  tried: 'Nous l’avons essayé sur un site à nous.',
  untried: 'Nous ne l’avons pas essayé sur la plateforme, dont les menus et les offres changent.',
  triedWhere: 'Nous n’avons essayé que WordPress auto-hébergé et un site statique.',

  address: 'Adresse de votre copie',
  addressHint: 'Le dossier où vous avez déposé les fichiers du site.',
  site: {
    download: 'Télécharger mon site',
    hint:
      'Un zip des jeux avec vos réglages et vos listes, à déposer chez un hébergeur statique ' +
      'comme Netlify ou Cloudflare Pages. Téléchargez-le de nouveau pour le mettre à jour.',
    working: 'Préparation des fichiers…',
    saved: (lists) =>
      `Téléchargé, avec ${lists}\u00a0liste${lists > 1 ? 's' : ''} de ce navigateur. ` +
      'Mettez-le en ligne à la place de votre site.',
    leftOut: (names) => `Listes omises tant qu’elles ont des erreurs\u00a0: ${names}.`,
    missing: (file) =>
      `${file} n’a pas pu être chargé\u00a0: il n’y a pas de zip. Vérifiez votre connexion.`,
    noIndex:
      'Votre hébergeur n’a pas indiqué ses listes. ' +
      'Gardez celles qui viendraient d’un autre navigateur.',
    mixed: 'Ce site vient d’être mis à jour. Actualisez la page, puis réessayez.',
    badSettings: (fault) => `Corrigez d’abord le site.json de votre copie. ${fault}`,
    fromDisk:
      'Ouverte depuis un disque, cette page ne peut pas lire les fichiers du site. ' +
      'Utilisez une copie en ligne.',
    changes: (name) => `Modifier des jours déjà commencés de «\u00a0${name}\u00a0»\u202f?`,
    unreached: {
      title: 'Votre copie est-elle déjà en ligne\u202f?',
      text: (address) =>
        `Aucun site.json n’a pu être lu à ${address}. Si votre site s’y trouve déjà, ce zip ` +
        'n’aura ni ses réglages, ni les listes que ce navigateur ne connaît pas.',
      yes: 'Pas encore\u00a0: télécharger',
      no: 'Annuler',
    },
  },
  hosted: 'Garder la liste dans mon site, et non dans le code',
  hostedHint:
    'Le code ne change plus. Après chaque modification, téléchargez votre site et publiez-le.',
  form: 'Forme',
  forms: {
    script: {
      title: 'Script',
      code: 'Code du script',
      hint:
        'Pour une page qui accepte les scripts. Si votre copie est sur un autre domaine et que ' +
        'le jeu n’apparaît pas, autorisez-y CORS, ou prenez l’iframe.',
    },
    iframe: {
      title: 'Iframe',
      code: 'Code de l’iframe',
      hint: 'Pour une page qui accepte une iframe mais pas de script.',
    },
    email: {
      title: 'E-mail',
      hint: 'On ne peut pas jouer dans un e-mail\u00a0: cet encart contient un lien vers le jeu.',
    },
    text: {
      title: 'Texte',
      hint: 'On ne peut pas jouer dans votre article\u00a0: ce texte contient un lien vers le jeu.',
    },
    shortcode: { title: 'Code court', code: 'Code court', hint: 'Il contient tous vos choix.' },
    embed: { title: 'Lien', code: 'Lien à intégrer', hint: 'Il ouvre le jeu seul, pour un cadre.' },
  },
  emailCode: 'Encart en HTML',
  textCode: 'Encart en texte brut',
  listens: 'Ajouter un script qui reçoit la hauteur et le résultat',
  dated: 'Mener au jeu d’une date précise',
  datedHint: 'Sinon, le lien ouvre toujours le jeu du jour, et vos lecteurs prolongent leur série.',
  day: 'Date du jeu',
  issue: 'Numéro',
  issueOption: (number, day) => `Nº\u00a0${number}, ${date(day)}`,
  issueHint: 'Son lien ne contient aucun numéro à venir, et la série se poursuit de lien en lien.',
  anyIssue: 'Aucun\u00a0: toujours le jeu en cours',
  anyIssueHint: 'Ce lien unique sert toute la liste, mots à venir compris.',
  notOpenYet: (day) => `Ce numéro paraît le ${date(day)}. Ne l’envoyez pas avant.`,
  openAlready: (day, nextDay) =>
    `Ce numéro est paru le ${date(day)}. ` +
    `Si vous l’avez déjà envoyé, choisissez le suivant, du ${date(nextDay)}.`,
  lastAnswer: 'Donner la réponse du numéro précédent',
  postUrl: 'Adresse de l’article qui contient le jeu',
  postHint: 'Facultatif. L’e-mail y mène alors, et vos lecteurs n’ont qu’une série, non deux.',
  copy: 'Copier',
  copyHtml: 'Copier le HTML',
  copyText: 'Copier le texte',
  copyFormatted: 'Copier tel quel',
  copied: 'Copié',
  selected: 'Sélectionné. Copiez-le au clavier ou par le menu.',

  badAddress: 'Indiquez une adresse web, comme https://example.com/jeux/.',
  localAddress:
    'Seul cet ordinateur peut joindre cette adresse. ' +
    'Mettez le site en ligne, puis indiquez son adresse ici.',
  plainAddress: 'Une page en https ne peut pas afficher un jeu servi en http.',
  badLink: 'Indiquez une adresse commençant par https:// ou http://.',
  badTarget: 'Indiquez un mot de quatre lettres.',
  badDate: 'Choisissez la date du jeu.',
  idleDate: 'Ce jeu ne paraît pas à cette date. Choisissez-en une autre.',
  noIssue: 'Ce numéro n’a pas encore de mot. Choisissez-en un autre.',
  noWords: 'Saisissez vos mots puis ajoutez-les à la liste, ou ouvrez un fichier.',
  listFaults: (count) =>
    `Votre liste a ${count}\u00a0erreur${count > 1 ? 's' : ''}\u00a0: voyez le tableau.`,
  pluginSource: 'L’extension ne lit un fichier qu’à l’adresse de votre propre blog.',
  notLoaded: 'Chargez le fichier, pour qu’il soit vérifié.',
  loading: 'Le fichier est en cours de chargement.',
  mayNeedCors: 'Vérifiez l’adresse, et que son hébergeur laisse d’autres sites le lire (CORS).',
  fileChanges: (days) => `Ce fichier modifie des jours déjà commencés\u00a0: ${days}.`,
  nameOrigin: (origin) =>
    `Pour une iframe ou un lien, "origins" dans votre site.json doit contenir "${origin}". ` +
    '«\u00a0Télécharger mon site\u00a0» l’y ajoute.',
  longLink:
    'Cette liste est trop longue pour un lien. Cochez «\u00a0Garder la liste dans mon site\u00a0».',
  longIssue: 'Ce numéro est trop long pour un lien. Raccourcissez ses textes.',
  poorContrast: (colour, has, wanted) =>
    `Contraste insuffisant\u00a0: «\u00a0${colour}\u00a0» n’atteint que ${ratio(has)} ` +
    `sur son fond\u202f; il faut ${ratio(wanted)}.`,
  blocked: (fault) => `Pas encore de code. ${fault}`,

  teaser: {
    tiles: 'JOUEZ',
    guess: 'Trouverez-vous le mot en six essais\u202f?',
    ladder: 'Allez d’un mot à l’autre, une lettre à la fois.',
    squares: 'Remplissez la grille de mots, dans les deux sens.',
    today: 'Jouer la partie du jour',
    dated: (day) => `Jouer la partie du ${date(day)}`,
    playIssue: (number) => `Jouer au nº\u00a0${number}`,
    dateline: (number, letters) => `Nº\u00a0${number} · ${letters}\u00a0lettres`,
    clue: (clue) => `Indice\u00a0: ${clue}`,
    lastAnswer: (word) => `La réponse précédente était ${word}.`,
    before: (call) => `${call}\u00a0:`,
    play: (title) => `Jouer à ${title}`,
    needsScript: 'Ce jeu a besoin de JavaScript.',
  },
};

export default fr;
