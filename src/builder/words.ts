// Our own words, by which the builder notices a slip and makes suggestions.
import { isAmongPacked } from '../engine/lexicon.js';
import { lettersOf, type Alphabet } from '../languages/letters.js';
import { memoize, type PuzzleRow } from './puzzle.js';

export interface OurWords {
  /** Packed, by length. */
  ACCEPTED: Record<number, string>;
  /** Each answer's spelling and meaning, by the name of its list. */
  ANSWERS: Record<string, string[][]>;
}

const SUGGESTIONS = 4;

export const OUR_WORDS: Partial<Record<string, () => Promise<OurWords>>> = {
  en: () => import('../generated/en/suggestions.js'),
  fr: () => import('../generated/fr/suggestions.js'),
};

/** False only if we have a list of that length, and it lacks these letters. */
export function mayBeWord(letters: string, words?: OurWords): boolean {
  const packed = words?.ACCEPTED[letters.length];
  return !packed || isAmongPacked(packed, letters);
}

const answersOf = memoize((words: OurWords, alphabet: Alphabet) => {
  const rows = Object.values(words.ANSWERS).flat();
  return new Set(rows.map(([word]) => lettersOf(word, alphabet)));
});

export function isOurDefinition({ word, definition }: PuzzleRow, words?: OurWords): boolean {
  if (!definition || !words) return false;
  const answers = Object.values(words.ANSWERS).flat();
  return answers.some(([spelling, meaning]) => spelling === word && meaning === definition);
}

/** The answer that two swapped letters hide. The slip may itself be a rare word, as `appel` is. */
export function unswapped(
  letters: string,
  alphabet: Alphabet,
  words: OurWords,
): string | undefined {
  const answers = answersOf(words, alphabet);
  const swaps = [...letters.slice(1)].map(
    (letter, at) => letters.slice(0, at) + letter + letters[at] + letters.slice(at + 2),
  );
  return answers.has(letters) ? undefined : swaps.find((word) => answers.has(word));
}

/** The back issues by their letters. A hidden one is left out, since it would confirm a guess. */
export const usedWords = memoize((past: PuzzleRow[], alphabet: Alphabet) => {
  const used = new Map<string, string[]>();
  for (const { word, issue } of past.filter((row) => !row.isHidden)) {
    const letters = lettersOf(word.trim(), alphabet);
    used.set(letters, [...(used.get(letters) ?? []), issue]);
  }
  return used;
});

/** A few answers at random that are not among some rows. */
export function suggest(answers: string[][], taken: PuzzleRow[], alphabet: Alphabet): string[][] {
  const used = usedWords(taken, alphabet);
  const pool = answers.filter(([word]) => !used.has(lettersOf(word, alphabet)));
  const draw = (): string[][] => pool.splice(Math.floor(Math.random() * pool.length), 1);
  return Array.from({ length: SUGGESTIONS }).flatMap(draw);
}
