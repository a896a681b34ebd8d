// Sorts the entries of someone else's word list into new words and those to skip.
import { fold, isPlain } from '../../src/engine/fold.js';
import { acceptedWords, barredWords, changedWords, LENGTHS, type Sources } from './lists.js';

export const REASONS = {
  listed: 'already accepted',
  repeat: 'repeated in the file',
  length: 'not of three to six letters',
  capital: 'names or abbreviations, by their capitals (--any-case takes them)',
  possessive: 'possessives',
  letters: 'not just letters',
  removed: 'removed earlier in changes.tsv',
  barred: 'barred as slurs',
};

export type Reason = keyof typeof REASONS;

export interface Sifted {
  /** Folded and sorted. */
  added: string[];
  /** As written. */
  skipped: Map<Reason, string[]>;
}

const isLowerCase = (text: string): boolean => text === text.toLowerCase();

/** Capitals mark names only in a list that writes a tenth or more of its words without them. */
function isMixedCase(entries: readonly string[]): boolean {
  const words = entries.filter((entry) => /^\p{L}/u.test(entry));
  return words.filter(isLowerCase).length >= words.length / 10;
}

export function sift(entries: readonly string[], sources: Sources, anyCase = false): Sifted {
  const accepted = acceptedWords(sources);
  const barred = barredWords(sources);
  const changed = changedWords(sources);
  const skipsCapitals = !anyCase && isMixedCase(entries);
  const added = new Set<string>();
  const skipped = new Map<Reason, string[]>();

  function reasonFor(entry: string, word: string): Reason | undefined {
    if (/\p{L}['’ʼ]s$|s['’ʼ]$/u.test(word)) return 'possessive';
    if (!isPlain(word)) return 'letters';
    if (!LENGTHS.includes(word.length)) return 'length';
    if (accepted.has(word)) return 'listed';
    if (barred.has(word)) return 'barred';
    if (skipsCapitals && !isLowerCase(entry)) return 'capital';
    if (changed.has(word)) return 'removed';
    return added.has(word) ? 'repeat' : undefined;
  }

  for (const entry of entries) {
    const word = fold(entry);
    const reason = reasonFor(entry, word);
    if (!reason) added.add(word);
    else if (skipped.has(reason)) skipped.get(reason)!.push(entry);
    else skipped.set(reason, [entry]);
  }
  return { added: [...added].sort(), skipped };
}
