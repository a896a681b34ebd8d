// What the builder says in French.
import { dateOf } from '../../src/engine/calendar.js';
import list from '../../src/games/guess/list/fr.js';
import type { Sentences } from './en.js';

const date = (day: number): string =>
  dateOf(day)
    .toLocaleDateString('fr', { dateStyle: 'long', timeZone: 'UTC' })
    .replace(/^1 /, '1er ');
const ratio = (value: number): string => `${(Math.floor(value * 10) / 10).toLocaleString('fr')}:1`;

const fr: Sentences = {
  title: 'Mettez un jeu sur votre site',
  lead: 'Choisissez, essayez, puis copiez le code pour un blog, une iframe ou un e-mail.',

  gameStep: 'Le jeu',
  game: 'Jeu',
  language: 'Langue du jeu',
  source: 'Mots',
  daily: 'Le mot du jour',
  weekend: 'Édition du week-end\u00a0: six lettres',
  animals: 'Thème\u00a0: animaux',
  food: 'Thème\u00a0: cuisine',
  space: 'Thème\u00a0: espace',
  ownWords: 'Ma propre liste',
  ownFile: 'Ma propre liste, dans un fichier en ligne',
  week: 'Premier jour de la semaine à thème',
  weekHint: 'Sans date, le thème ne s’arrête pas.',
  words: 'Vos mots',
  wordsHint:
    'Un par ligne, de quatre à sept lettres, avec une virgule avant sa définition éventuelle. Ou collez-les depuis un tableur.',
  openList: 'Ouvrir un fichier',
  saveList: 'Enregistrer la liste',
  veiled: 'Masquer la liste, pour qu’on ne la lise pas d’un coup d’œil',
  wordsSrc: 'Adresse du fichier texte ou CSV',
  name: 'Titre de la liste',
  from: 'Premier jour',
  listId: 'Identifiant',
  listIdHint:
    'Préserve les séries de vos lecteurs quand vous modifiez la liste. Par défaut, son premier mot.',
  target: 'Mot d’arrivée de l’échelle',
  usualTarget: (word) => `${word}, le mot habituel`,
  otherTarget: 'Un autre mot…',
  ownTarget: 'Votre mot de quatre lettres',
  targets: ['caca', 'lune', 'rose', 'port', 'pain'],

  lookStep: 'L’apparence',
  theme: 'Couleurs',
  auto: 'Auto',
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
  tallyHint: 'Pour le script seulement. Une iframe ou un lien la lit dans site.json.',

  preview: 'Essayez',
  previewDate: 'Date',
  previewHint: 'Ici, rien n’est enregistré ni envoyé.',

  copyStep: 'Le code',
  address: 'Adresse de votre copie',
  addressHint: 'Le dossier où vous avez déposé les fichiers du site.',
  form: 'Forme',
  script: 'Script',
  iframe: 'Iframe',
  email: 'E-mail',
  scriptHint:
    'Pour une page qui accepte les scripts\u00a0: WordPress auto-hébergé, Ghost, Blogger, un site statique. ' +
    'Si votre copie est sur un autre domaine et que le jeu n’apparaît pas, autorisez-y CORS, ou prenez l’iframe.',
  iframeHint:
    'Pour une plateforme qui accepte une iframe mais pas de script, comme Wix ou un article web de Beehiiv.',
  emailHint:
    'Aucun jeu ne tourne dans un e-mail\u00a0: cet encart mène au vôtre. Sur Substack ou Medium, prenez le texte brut.',
  scriptCode: 'Code du script',
  iframeCode: 'Code de l’iframe',
  emailCode: 'Encart en HTML',
  textCode: 'Encart en texte brut',
  listens: 'Ajouter un script qui reçoit la hauteur et le résultat',
  dated: 'Mener au jeu d’une date précise',
  datedHint: 'Sinon, le lien ouvre toujours le jeu du jour, et vos lecteurs prolongent leur série.',
  day: 'Date du jeu',
  copy: 'Copier',
  copyHtml: 'Copier le HTML',
  copyText: 'Copier le texte',
  copyFormatted: 'Copier tel quel',
  copied: 'Copié',
  selected: 'Sélectionné. Copiez-le au clavier ou par le menu.',

  badAddress: 'Indiquez une adresse web, comme https://example.com/jeux/.',
  localAddress:
    'Seul cet ordinateur peut joindre cette adresse. Mettez le site en ligne, puis indiquez son adresse ici.',
  plainAddress: 'Une page en https ne peut pas afficher un jeu servi en http.',
  badLink: 'Indiquez une adresse commençant par https:// ou http://.',
  badTarget: 'Indiquez un mot de quatre lettres.',
  badDate: 'Choisissez la date du jeu.',
  nameOrigin: (origin) =>
    `Pour une iframe ou un lien, ajoutez "${origin}" à "origins" dans votre site.json.`,
  wordCount: (count, wraps) =>
    `${count.toLocaleString('fr')}\u00a0mot${count > 1 ? 's' : ''}. La liste recommence le ${date(wraps)}\u00a0: allongez-la d’ici là.`,
  poorContrast: (colour, has, wanted) =>
    `Contraste insuffisant\u00a0: «\u00a0${colour}\u00a0» n’atteint que ${ratio(has)} sur son fond\u202f; il faut ${ratio(wanted)}.`,
  blocked: (fault) => `Pas encore de code. ${fault}`,
  longLink:
    'Cette liste est trop longue pour un lien. Enregistrez-la, déposez le fichier dans le dossier de votre copie, ' +
    'puis choisissez «\u00a0Ma propre liste, dans un fichier en ligne\u00a0».',
  list,

  teaser: {
    tiles: 'JOUEZ',
    guess: 'Trouverez-vous le mot en six essais\u202f?',
    ladder: 'Allez d’un mot à l’autre, une lettre à la fois.',
    squares: 'Remplissez la grille de mots, dans les deux sens.',
    today: 'Jouer la partie du jour',
    dated: (day) => `Jouer la partie du ${date(day)}`,
    before: (call) => `${call}\u00a0:`,
    play: (title) => `Jouer à ${title}`,
    needsScript: 'Ce jeu a besoin de JavaScript.',
  },
};

export default fr;
