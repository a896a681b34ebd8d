// What a publisher is told, in French, about a list that cannot be used.
import type { ListSentences } from './en.js';

const at = (line: number, entry: string): string =>
  `Ligne\u00a0${line} de la liste de mots\u00a0: «\u00a0${entry}\u00a0»`;

const WRITE_ISO = 'Écrivez chaque date sous la forme année-mois-jour, comme 2027-03-25.';

const fr: ListSentences = {
  untitled: 'Liste maison',
  inAttribute: (fault, attribute) => `${fault} (Attribut «\u00a0${attribute}\u00a0».)`,
  unreadable: (address, status) =>
    `La liste de mots («\u00a0words-src\u00a0») n’a pas pu être chargée depuis ${address}` +
    (status ? `\u00a0: erreur ${status}.` : '.'),
  empty: 'La liste ne contient aucun mot.',
  tooLarge: 'La liste de mots dépasse 1\u00a0Mo.',
  tooMany: 'La liste compte plus de 10\u202f000\u00a0mots.',
  damaged:
    'La liste de mots masquée est abîmée ou incomplète. ' +
    'Copiez-la de nouveau en entier depuis le configurateur.',
  missing: (line) =>
    `La ligne\u00a0${line} de la liste ne contient pas de mot. ` +
    'Ajoutez-en un ou supprimez la ligne.',
  phrase: (line, entry) =>
    `${at(line, entry)} n’est pas un mot unique. Écrivez un mot par ligne, ` +
    'avec une virgule avant sa définition.',
  letters: (line, entry) =>
    `${at(line, entry)} ne doit contenir que des lettres de A à Z, accentuées ou non.`,
  length: (line, entry, letters) =>
    `${at(line, entry)} compte ${letters}\u00a0${letters > 1 ? 'lettres' : 'lettre'}\u202f; ` +
    'il en faut de trois à dix.',
  binary: () =>
    'La liste de mots n’est pas un fichier texte. Enregistrez-la au format CSV ou en texte brut.',
  html: () =>
    'La liste de mots est une page web. Indiquez l’adresse du fichier texte ou CSV lui-même.',
  quote: (line, entry) => `${at(line, entry)} ouvre un guillemet qui n’est jamais fermé.`,
  title: (line, entry) =>
    `${at(line, entry)} est peut-être un titre. Si oui, faites-le précéder de #\u202f; ` +
    'sinon, écrivez un mot par ligne, comme les autres.',
  columns: (line, entry) =>
    `${at(line, entry)} peut être un mot suivi de sa définition, ou plusieurs mots. ` +
    'Nommez les colonnes «\u00a0mot\u00a0» et «\u00a0définition\u00a0» sur une première ' +
    'ligne, ou écrivez un mot par ligne.',
  cells: (line, entry) =>
    `${at(line, entry)} a plus de colonnes que l’en-tête. ` +
    'Mettez entre guillemets droits tout texte contenant une virgule ou un point-virgule.',
  noWordColumn: (line, entry) =>
    `${at(line, entry)} est un en-tête qui ne dit pas où sont les mots. ` +
    'Nommez leur colonne «\u00a0mot\u00a0».',
  noDateColumn:
    'La liste de mots n’a pas de dates, alors que schedule="dates" en demande. ' +
    'Nommez ses colonnes sur une première ligne, par exemple «\u00a0mot,date\u00a0».',
  badDate: (line, entry) =>
    entry
      ? `${at(line, entry)} n’est pas une date avec jour, mois et année. ${WRITE_ISO}`
      : `La ligne\u00a0${line} de la liste n’a pas de date. Ajoutez-en une ou supprimez la ligne.`,
  ambiguousDate: (line, entry) =>
    `${at(line, entry)} peut commencer par le jour ou par le mois. ${WRITE_ISO}`,
  mixedDates: (line, entry, otherLine, other) =>
    `${at(line, entry)} commence par le jour, mais la ligne\u00a0${otherLine} ` +
    `(«\u00a0${other}\u00a0») commence par le mois. ${WRITE_ISO}`,
  repeatedDate: (line, entry, earlier) =>
    `${at(line, entry)} est aussi la date de la ligne\u00a0${earlier}. ` +
    'Donnez à chaque mot sa propre date.',

  assumedDate: (line, entry, date) =>
    `${at(line, entry)} a été lu comme ${date}, car les dates se suivent alors jour après jour. ` +
    WRITE_ISO,
  ignoredDates:
    'La liste de mots contient des dates qui ne sont pas utilisées. Pour jouer chaque mot à ' +
    'sa date, indiquez schedule="dates" et nommez cette colonne «\u00a0date\u00a0».',
  inferred: (line, heading) =>
    `La ligne\u00a0${line} de la liste a été lue comme un en-tête, avec les mots sous ` +
    `«\u00a0${heading}\u00a0». Nommez cette colonne «\u00a0mot\u00a0» pour lever le doute.`,
  unusedColumn: (column, heading) =>
    `La colonne\u00a0${column} de la liste («\u00a0${heading}\u00a0») n’est pas utilisée. Pour ` +
    'l’afficher, nommez-la «\u00a0indice\u00a0», ' +
    '«\u00a0définition\u00a0» ou «\u00a0message\u00a0».',
  badLink: (line, entry) =>
    `${at(line, entry)} n’est pas affiché. ` +
    'Un lien doit être une adresse complète qui commence par https://.',
};

export default fr;
