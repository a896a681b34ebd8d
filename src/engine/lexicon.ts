// Accepted words as they are shipped, and as they stood on any day.

/** What one date does to the accepted words of one length. */
export interface Revision {
  day: number;
  /** The words that it adds, for `select` among the words in force from that day. */
  added: string;
  /** The words that it removes, packed. */
  removed: string;
}

/** The accepted words of one length. */
export interface Lexicon {
  /** The newest words, packed. */
  packed: string;
  /** Oldest first. */
  changes: readonly Revision[];
}

/** One word's addition or removal, with the day from which it holds. */
export type WordChange = readonly [day: number, word: string, isAdded: boolean];

/** An answer as a dictionary would print it. */
export interface Definition {
  /** With its accents. */
  spelling: string;
  partOfSpeech?: string;
  meaning?: string;
}

/**
 * Reads words of one length. Each is written from the first letter in which it differs from the
 * word before, and ends in a capital: `abacKfTsEH` is aback, abaft, abase, abash.
 */
export function unpack(packed: string): string[] {
  const words: string[] = [];
  let word = '';
  for (const ending of packed.match(/[a-z]*[A-Z]/g) ?? []) {
    word = word.slice(0, -ending.length) + ending.toLowerCase();
    words.push(word);
  }
  return words;
}

/** Whether a word is among some packed ones. It unpacks only those with the same first letter. */
export function isAmongPacked(packed: string, word: string): boolean {
  // A word is written whole only where the first letter changes.
  const smallLetters = packed.search(/[A-Z]/);
  const beforeWholeWord = new RegExp(`(?=[a-z]{${smallLetters}}[A-Z])`);
  const part = packed.split(beforeWholeWord).find((each) => each[0] === word[0]);
  return unpack(part ?? '').includes(word);
}

/** In a selection, a character stands for its code less this: `#` is a stride of one word. */
export const STRIDE_ZERO = 34;
/** The longest stride. It only moves on, and chooses no word. */
export const SKIP = '~';

/** Reads a subset of `words`, written as a character for the stride to each member. */
export function select(words: readonly string[], selection: string): string[] {
  const chosen: string[] = [];
  let index = -1;
  for (const character of selection) {
    index += character.charCodeAt(0) - STRIDE_ZERO;
    if (character !== SKIP) chosen.push(words[index]);
  }
  return chosen;
}

/** The words as they stood before a revision, from those that it left. Both are sorted. */
function undo(words: readonly string[], revision: Revision): string[] {
  const added = new Set(select(words, revision.added));
  const kept = words.filter((word) => !added.has(word));
  return revision.removed ? [...kept, ...unpack(revision.removed)].sort() : kept;
}

/** The accepted words as they stood on a day, sorted. */
export function wordsOn({ packed, changes }: Lexicon, day: number): string[] {
  const later = changes.filter((revision) => revision.day > day);
  return later.reduceRight(undo, unpack(packed));
}

/** Every change since launch, word by word, oldest first. */
export const wordChanges = (lexicon: Lexicon): WordChange[] =>
  lexicon.changes.flatMap(({ day, added, removed }) => [
    ...select(wordsOn(lexicon, day), added).map((word): WordChange => [day, word, true]),
    ...unpack(removed).map((word): WordChange => [day, word, false]),
  ]);

/**
 * Looks a word up in a table that has a line for each: word, part of speech, meaning and, if it
 * has accents, spelling. Tabs separate them.
 */
export function definitionIn(table: string, word: string): Definition | undefined {
  const line = table.split('\n').find((each) => each.startsWith(`${word}\t`));
  if (!line) return undefined;
  const [, partOfSpeech, meaning, spelling = word] = line.split('\t');
  return { spelling, partOfSpeech, meaning };
}
