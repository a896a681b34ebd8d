// Writes the compact forms that src/engine/lexicon.ts and schedule.ts read.
import {
  SKIP,
  STRIDE_ZERO,
  type Lexicon,
  type Revision,
  type WordChange,
} from '../../src/engine/lexicon.js';
import type { PackedSchedule, Schedule } from '../../src/engine/schedule.js';

const SKIP_STRIDE = SKIP.charCodeAt(0) - STRIDE_ZERO;

/** The inverse of `unpack`. Sorted words pack best, but any order comes back as it was. */
export function pack(words: readonly string[]): string {
  const endings = words.map((word, index) => {
    const before = words[index - 1] ?? '';
    const shared = [...word].findIndex((letter, place) => letter !== before[place]);
    return word.slice(shared);
  });
  return endings.map((ending) => ending.slice(0, -1) + ending.slice(-1).toUpperCase()).join('');
}

/** The inverse of `select`. */
export function selectionOf(words: readonly string[], chosen: readonly string[]): string {
  const waiting = new Set(chosen);
  let selection = '';
  let last = -1;
  for (const [index, word] of words.entries()) {
    if (!waiting.has(word)) continue;
    waiting.delete(word);
    const stride = index - last;
    selection += SKIP.repeat(Math.floor(stride / SKIP_STRIDE));
    selection += String.fromCharCode(STRIDE_ZERO + (stride % SKIP_STRIDE));
    last = index;
  }
  return selection;
}

/** Packs the newest words, which are sorted, with the changes that led to them, oldest first. */
export function packLexicon(
  words: readonly string[],
  changes: readonly WordChange[] = [],
): Lexicon {
  const revisions: Revision[] = [];
  const newestFirst = [...changes].reverse();
  let after = new Set(words);
  for (const day of new Set(newestFirst.map(([from]) => from))) {
    const before = new Set(after);
    for (const [, word, isAdded] of newestFirst.filter(([from]) => from === day)) {
      if (isAdded) before.delete(word);
      else before.add(word);
    }
    const inForce = [...after].sort();
    const added = inForce.filter((word) => !before.has(word));
    const removed = [...before].filter((word) => !after.has(word)).sort();
    revisions.unshift({ day, added: selectionOf(inForce, added), removed: pack(removed) });
    after = before;
  }
  return { packed: pack(words), changes: revisions };
}

/** The inverse of `unpackSchedule`. */
export const packSchedule = ({ launch, seed, amendments }: Schedule): PackedSchedule => ({
  launch: pack(launch),
  seed,
  amendments: amendments.map((amendment) =>
    'add' in amendment ? { turn: amendment.turn, add: pack(amendment.add) } : amendment,
  ),
});
