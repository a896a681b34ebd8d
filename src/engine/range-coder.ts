// The densest form of a word list, for the one that every page downloads: its letter tree, range coded.

/** The code's digits are A to Z, then a to z: the characters of packed words, so that gzip has one alphabet to learn. */
export const BASE = 52;
/** The range is kept above this, and stays far below the largest exact integer. */
export const NARROWEST = 2 ** 24;

/** A bit for each of a, e, i, o, u and y. */
const VOWELS = 0x1104111;

/** The part of a range that stands for "no". It takes only arithmetic that every engine rounds alike. */
export const splitOf = (range: number, chance: number): number =>
  Math.ceil((range - 1) * (1 - chance)) || 1;

/**
 * Walks the tree of words in order, asking at each prefix whether each letter can follow. `chance` is the odds of a yes, learnt from
 * the answers so far. `known` words are all but sure to be there, and so cost next to nothing. Gives the words as `unpack` reads them.
 */
export function walk(
  known: readonly string[],
  ask: (chance: number, prefix: string, letter: number) => boolean,
): string {
  const sure = new Map<string, number>();
  for (const word of known) {
    for (let depth = 0; depth < word.length; depth++) {
      const prefix = word.slice(0, depth);
      sure.set(prefix, sure.get(prefix)! | (1 << (word.charCodeAt(depth) - 97)));
    }
  }
  const { length } = known[0];
  const [asked, found] = [0, 0].map(() => new Uint16Array(length * 4 * 29 * 26));
  // Joined at the end: a text that grows by a letter at a time takes twenty times the memory.
  const packed: string[] = [];

  function visit(prefix: string): void {
    const depth = prefix.length;
    const letters = sure.get(prefix)!;
    const [last, lastButOne] = [1, 2].map((back) => prefix.charCodeAt(depth - back) - 97);
    for (let letter = 0, seen = +!!letters; letter < 26; letter++) {
      // Two tallies for this place in a word: after any vowel or consonant, and after this very letter.
      // The first fills in while the second is thin.
      const place = (depth * 4 + seen * 2 + ((VOWELS >> lastButOne) & 1)) * 29 * 26 + letter;
      const broad = place + 26 * ((VOWELS >> last) & 1);
      const narrow = place + 26 * (last + 3 || 2);
      const isSure = (letters >> letter) & 1;
      const follows = ask(
        isSure
          ? 0.9999
          : (found[narrow] + (8 * (found[broad] + 0.2)) / (asked[broad] + 1)) / (asked[narrow] + 8),
        prefix,
        letter,
      );
      if (!isSure) {
        asked[broad]++;
        asked[narrow]++;
        found[broad] += +follows;
        found[narrow] += +follows;
      }
      if (!follows) continue;
      seen = 1;
      const character = String.fromCharCode(letter + (depth + 1 < length ? 97 : 65));
      packed.push(character);
      if (depth + 1 < length) visit(prefix + character);
    }
  }

  visit('');
  return packed.join('');
}

/** The packed words in a code that was made with the same `known` words. */
export function rangeDecode(code: string, known: readonly string[]): string {
  let [range, value, read] = [1, 0, 0];
  return walk(known, (chance) => {
    for (; range < NARROWEST; range *= BASE) {
      const digit = code.charCodeAt(read++);
      value = value * BASE + digit - (digit < 97 ? 65 : 71);
    }
    const split = splitOf(range, chance);
    const follows = value >= split;
    if (follows) value -= split;
    range = follows ? range - split : split;
    return follows;
  });
}
