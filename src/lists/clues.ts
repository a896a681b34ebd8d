// What a cell looks like, in English or French: a column's name, a sentence, a figure.
import { fold } from '../engine/fold.js';

/** A cell as headings are compared: folded, and without a closing colon or remark in brackets. */
export const asHeading = (cell: string): string => fold(cell).replace(/ ?(:|\(.{0,30}\))$/, '');

/** Makes a test of whether a whole heading fits one of some patterns. */
function naming(patterns: string[]): (cell: string) => boolean {
  const names = new RegExp(`^(${patterns.join('|')})$`);
  return (cell) => names.test(asHeading(cell));
}

/** Names that head a list even when they stand alone. */
export const namesList = naming(['words?|answers?|mots?|reponses?|word ?list']);

/** Those, and names that are likelier to be a first word unless other columns stand beside them. */
export const namesWord = naming([
  '(\\w+[ _])?(word|answer)s?',
  '(mot|reponse)s?( du jour)?',
  '(solution|terme?|lemm[ae]|forme?)s?',
  'entry|entree|ortho',
]);

export const namesDefinition = naming([
  '(\\w+[ _])?(def|definition|meaning|description|clue|hint|gloss|explanation)s?',
  '(\\w+[ _])?(sens|signification|indice)s?',
]);

export const namesDetail = naming([
  '#|n[o°]?\\.?|id|num(ber|ero)?|ran[kg]|count|freq\\w*',
  'date|day|jour',
  'pos|part of speech|categor\\w+|notes?',
]);

/** A number, a date or a part of speech. */
export const isDetail = (cell: string): boolean =>
  /^(\d[\d .,/:%)e-]*|(n|v|adj|adv|n\. ?[mf])\.?|noun|nom|verbe?|adjecti(ve|f)|adverbe?)$/i.test(
    cell,
  );

export const isPhrase = (cell: string): boolean => cell.includes(' ');

const LITTLE_WORD =
  /(^| )(an?|the|of|to|in|on|or|and|for|is|my|our|une?|l[ae]|les|d[eu]|des|à|en|et|ou|qui) /;
const ELISION = /(^| )[ld]['’]/;
const OPENING_CAPITAL = /^\p{Lu}\p{Ll}* \p{Ll}/u;
const CLOSING_MARK = /[.!?)]$/;

export const hasLittleWord = (text: string): boolean => LITTLE_WORD.test(text);

/** Several words with some mark of a sentence. */
export const isProse = (cell: string): boolean =>
  isPhrase(cell) &&
  [LITTLE_WORD, ELISION, OPENING_CAPITAL, CLOSING_MARK].some((mark) => mark.test(cell));
