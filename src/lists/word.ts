// What may stand in a list as a word, and as a link.
import { fold, isPlain } from '../engine/fold.js';
import { excerpt } from './fault.js';
import type { ListSentences } from './en.js';

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 10;

/** Holds the place of a word that is not yet published. */
export const WITHHELD = '?';

export type WordProblem = 'missing' | 'phrase' | 'letters' | 'length';

/** Why a spelling cannot be played, or nothing if it can. */
export function checkWord(spelling: string): WordProblem | undefined {
  if (!spelling) return 'missing';
  if (/\s/.test(spelling)) return 'phrase';
  const word = fold(spelling);
  if (!isPlain(word)) return 'letters';
  if (word.length < SHORTEST_WORD || word.length > LONGEST_WORD) return 'length';
  return undefined;
}

/** The same, as a sentence that names the line. */
export function wordFault(
  spelling: string,
  line: number,
  sentences: ListSentences,
): string | undefined {
  const problem = checkWord(spelling);
  return problem && sentences[problem](line, excerpt(spelling), fold(spelling).length);
}

/** Whether a text is a whole http or https address. */
export function isWebLink(text: string): boolean {
  if (!/^https?:\/\/\S+$/i.test(text)) return false;
  try {
    return new URL(text).host !== '';
  } catch {
    return false;
  }
}
