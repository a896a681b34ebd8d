// Accepted words as they are shipped, and as they stood on any day.

/** The accepted words of one length. */
export interface Lexicon {
  /** Today's words, packed. */
  packed: string;
  /** Each word that was added or removed after launch, with the day from which that holds. Oldest first. */
  changes: readonly (readonly [day: number, word: string, added: boolean])[];
}

/** An answer as a dictionary would print it. */
export interface Definition {
  /** With its accents. */
  spelling: string;
  partOfSpeech?: string;
  meaning?: string;
}

/**
 * Reads sorted words of one length. Each is written as the letters in which it differs from the word before, the last
 * of them as a capital: `abacKfTsEH` is aback, abaft, abase, abash.
 */
export function unpack(packed: string): string[] {
  let word = '';
  return (packed.match(/[a-z]*[A-Z]/g) ?? []).map(
    (ending) => (word = word.slice(0, -ending.length) + ending.toLowerCase()),
  );
}

/** Reads a subset of `words`, written as the number of words skipped before each member, a character for each. */
export function select(words: readonly string[], skips: string): string[] {
  const chosen: string[] = [];
  let index = -1;
  for (const character of skips) {
    // A tilde skips as far as one character can, and chooses nothing.
    index += character.charCodeAt(0) - 34;
    if (character !== '~') chosen.push(words[index]);
  }
  return chosen;
}

/** The accepted words as they stood on a day, sorted. */
export function wordsOn({ packed, changes }: Lexicon, day: number): string[] {
  const later = changes.filter(([from]) => from > day);
  if (!later.length) return unpack(packed);
  const words = new Set(unpack(packed));
  for (const [, word, added] of later.reverse()) {
    if (added) words.delete(word);
    else words.add(word);
  }
  return [...words].sort();
}

/** Reads definitions, a line each: word, part of speech, meaning and, where it has accents, spelling. */
export function readDefinitions(table: string): Record<string, Definition> {
  const rows = table.split('\n').map((line) => line.split('\t'));
  return Object.fromEntries(
    rows.map(([word, partOfSpeech, meaning, spelling = word]) => [
      word,
      { spelling, partOfSpeech, meaning },
    ]),
  );
}
