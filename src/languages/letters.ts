// How a text becomes the letters that are played, in any alphabet.
import { fitsPhone, LAYOUTS, rowsOf, type Layout } from './layouts.js';

export interface Alphabet {
  lang: string;
  /** Small letters, composed, one UTF-16 unit each. */
  letters: string;
  /** The keyboard. */
  rows: string[];
}

export interface Answer {
  answer: string;
  /** The spaces, hyphens and apostrophes that stand before a letter, by the letter's place. */
  gaps: Record<number, string>;
}

export interface AnswerProblem {
  problem: 'empty' | 'length' | 'letter' | 'script';
  letter?: string;
  length?: number;
}

export const SHORTEST = 2;
export const LONGEST = 15;

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

export const ENGLISH: Alphabet = { lang: 'en', letters: A_TO_Z, rows: LAYOUTS.qwerty };
export const FRENCH: Alphabet = { lang: 'fr', letters: A_TO_Z, rows: LAYOUTS.azerty };

/** Spaces, hyphens, apostrophes in all their shapes, and the dot in Catalan's l·l. */
const GAP = /[\s\p{Pd}'’‘ʼʻ·]/u;
const PLAYED_SCRIPT = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]/u;
const CHARACTER_WITH_MARKS = /\P{M}\p{M}*/gu;
const INVISIBLE = /\p{Cf}/gu;

/** What a character is played as, where the alphabet lacks it. */
const STAND_INS: Partial<Record<string, string>> = {
  œ: 'oe',
  æ: 'ae',
  ĳ: 'ij',
  ş: 'ș',
  ș: 'ş',
  ţ: 'ț',
};

/** The locale whose rules of case a language follows. Only a few have rules of their own. */
function caseRules(lang: string): string {
  if (/^(tr|az|kaa|crh|gag)\b/i.test(lang)) return 'tr';
  return /^(el|grc)\b/i.test(lang) ? 'el' : 'en';
}

const smallLetters = (text: string, lang: string): string =>
  text.normalize().toLocaleLowerCase(caseRules(lang)).replaceAll('ς', 'σ');

/** Upper case in which each letter stays one letter. */
export const capitals = (text: string, lang: string): string =>
  text.replaceAll('ß', 'ẞ').toLocaleUpperCase(caseRules(lang));

const isSpeltWith = (letters: string, text: string): boolean =>
  [...text].every((letter) => letters.includes(letter));

/** One character and its marks, as the nearest thing that the alphabet has. */
function nearest(character: string, letters: string): string {
  if (letters.includes(character)) return character;
  const [base, ...marks] = character.normalize('NFD');
  const withOneMark = marks.map((mark) => (base + mark).normalize());
  const candidates = [STAND_INS[character], ...withOneMark, base, STAND_INS[base]];
  return candidates.find((text) => text && isSpeltWith(letters, text)) ?? character;
}

/** Folds a text or a typed key for play. What is no letter of the alphabet stays. */
export function lettersOf(text: string, { lang, letters }: Alphabet): string {
  // Most texts need no folding, and a long list has thousands.
  if (isSpeltWith(letters, text)) return text;
  const characters = smallLetters(text, lang).normalize().match(CHARACTER_WITH_MARKS) ?? [];
  return characters.map((character) => nearest(character, letters)).join('');
}

/** Whether a character could be a letter of some alphabet that we play. */
export const isPlayable = (character: string): boolean =>
  /^\p{L}$/u.test(character) &&
  character.length === 1 &&
  PLAYED_SCRIPT.test(character) &&
  !GAP.test(character);

/** Applies the `alphabet` attribute. Its spaces split the rows, unless those would not fit. */
export function withLetters(alphabet: Alphabet, attribute: string | null | undefined): Alphabet {
  const text = smallLetters(attribute ?? '', alphabet.lang);
  const rows = text
    .replace(/\S/gu, (letter, at) =>
      isPlayable(letter) && text.indexOf(letter) === at ? letter : '',
    )
    .split(/\s+/)
    .filter(Boolean);
  const letters = rows.join('');
  if (!letters) return alphabet;
  return { lang: alphabet.lang, letters, rows: fitsPhone(rows) ? rows : rowsOf(letters) };
}

/** Whether the letters are those of English, so that any of `LAYOUTS` can type them. */
export const isAToZ = ({ letters }: Alphabet): boolean => [...letters].sort().join('') === A_TO_Z;

/** The keyboard for a player, whose choice of layout holds wherever it has the right letters. */
export const keyboardRows = (alphabet: Alphabet, layout?: Layout): string[] =>
  layout && isAToZ(alphabet) ? LAYOUTS[layout] : alphabet.rows;

/** A writer's word, name or phrase as the letters to find, or why it cannot be played. */
export function readAnswer(spelling: string, alphabet: Alphabet): Answer | AnswerProblem {
  const isBareWord = spelling.length >= SHORTEST && isSpeltWith(alphabet.letters, spelling);
  if (isBareWord && spelling.length <= LONGEST) return { answer: spelling, gaps: {} };
  const text = spelling.replace(INVISIBLE, '').trim().replace(/\s+/g, ' ');
  const gaps: Answer['gaps'] = {};
  let answer = '';
  for (const letter of lettersOf(text, alphabet).match(CHARACTER_WITH_MARKS) ?? []) {
    if (GAP.test(letter)) gaps[answer.length] = (gaps[answer.length] ?? '') + letter;
    else if (alphabet.letters.includes(letter)) answer += letter;
    else return { problem: PLAYED_SCRIPT.test(letter) ? 'letter' : 'script', letter };
  }
  const { length } = answer;
  if (length === 0) return { problem: 'empty' };
  if (length < SHORTEST || length > LONGEST) return { problem: 'length', length };
  return { answer, gaps };
}
