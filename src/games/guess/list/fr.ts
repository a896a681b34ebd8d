// What a publisher is told, in French, about a list that cannot be used.
import type { ListSentences } from './en.js';

const at = (line: number, entry: string): string =>
  `Ligne\u00a0${line} de la liste de mots\u00a0: «\u00a0${entry}\u00a0»`;

const fr: ListSentences = {
  untitled: 'Liste maison',
  inAttribute: (fault, attribute) => `${fault} (Attribut «\u00a0${attribute}\u00a0».)`,
  unreadable: (address, status) =>
    `La liste de mots («\u00a0words-src\u00a0») n’a pas pu être chargée depuis ${address}${status ? `\u00a0: erreur ${status}` : ''}.`,
  empty: 'La liste ne contient aucun mot.',
  tooLarge: 'La liste de mots dépasse 1\u00a0Mo.',
  tooMany: 'La liste compte plus de 10\u202f000\u00a0mots.',
  damaged:
    'La liste de mots masquée est abîmée ou incomplète. Copiez-la de nouveau en entier depuis le configurateur.',
  missing: (line) =>
    `La ligne\u00a0${line} de la liste ne contient pas de mot. Ajoutez-en un ou supprimez la ligne.`,
  phrase: (line, entry) =>
    `${at(line, entry)} n’est pas un mot unique. Écrivez un mot par ligne, avec une virgule avant sa définition.`,
  letters: (line, entry) =>
    `${at(line, entry)} ne doit contenir que des lettres de A à Z, accentuées ou non.`,
  length: (line, entry, letters) =>
    `${at(line, entry)} compte ${letters}\u00a0${letters > 1 ? 'lettres' : 'lettre'}\u202f; il en faut de quatre à sept.`,
  binary: () =>
    'La liste de mots n’est pas un fichier texte. Enregistrez-la au format CSV ou en texte brut.',
  html: () =>
    'La liste de mots est une page web. Indiquez l’adresse du fichier texte ou CSV lui-même.',
  quote: (line, entry) => `${at(line, entry)} ouvre un guillemet qui n’est jamais fermé.`,
  title: (line, entry) =>
    `${at(line, entry)} est peut-être un titre. Si oui, faites-le précéder de #\u202f; sinon, écrivez un mot par ligne, comme les autres.`,
  columns: (line, entry) =>
    `${at(line, entry)} peut être un mot suivi de sa définition, ou plusieurs mots. ` +
    'Nommez les colonnes «\u00a0mot\u00a0» et «\u00a0définition\u00a0» sur une première ligne, ou écrivez un mot par ligne.',
  cells: (line, entry) =>
    `${at(line, entry)} a plus de colonnes que l’en-tête. ` +
    'Mettez entre guillemets droits tout texte contenant une virgule ou un point-virgule.',
};

export default fr;
