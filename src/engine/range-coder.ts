// The densest form of a word list, for the one that every page downloads. The list is a tree of
// letters; each branch that might be there is a yes-or-no answer, and the answers are range coded.

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** The code's digits: the characters that need no escape in a script, wherever that stands. */
export const DIGITS = `${ALPHABET}${ALPHABET.toUpperCase()}0123456789!#%&()*+,-./:;=>?@[]^_{|}~`;
export const BASE = DIGITS.length;
/** The range is kept above this, and stays far below the largest exact integer. */
export const NARROWEST = 2 ** 24;

const VOWELS = new Set('aeiouy');
/** The chance of a branch that leads to a known word. */
const SURE = 0.9999;

/** The part of a range that stands for "no". Every engine rounds this arithmetic alike. */
export const splitOf = (range: number, chance: number): number =>
  Math.ceil((range - 1) * (1 - chance)) || 1;

/** For one kind of place in the tree: how often each letter was asked about, and was found. */
interface Tally {
  asked: Uint16Array;
  found: Uint16Array;
}

/** The letters that follow each prefix of some words. */
function branchesOf(words: readonly string[]): Map<string, string> {
  const branches = new Map<string, string>();
  for (const word of words) {
    for (let depth = 0; depth < word.length; depth++) {
      const prefix = word.slice(0, depth);
      const letters = branches.get(prefix) ?? '';
      if (!letters.includes(word[depth])) branches.set(prefix, letters + word[depth]);
    }
  }
  return branches;
}

/** The narrow tally decides, and the broad one fills in while that has few answers. */
function chanceOf(letter: number, [broad, narrow]: Tally[]): number {
  const guess = (broad.found[letter] + 0.2) / (broad.asked[letter] + 1);
  return (narrow.found[letter] + 8 * guess) / (narrow.asked[letter] + 8);
}

/**
 * Walks the tree in order, asking at each prefix whether each letter follows. `chance` is that of
 * a yes, learnt from the answers so far. `known` words are all but sure to be there, and so cost
 * next to nothing. Gives the words as `unpack` reads them.
 */
export function walk(
  known: readonly string[],
  ask: (chance: number, prefix: string, letter: string) => boolean,
): string {
  const { length } = known[0];
  const sure = branchesOf(known);
  const tallies = new Map<string, Tally>();
  // Joined at the end: a text that grows by a letter at a time takes twenty times the memory.
  const packed: string[] = [];

  function tallyOf(kind: string): Tally {
    if (!tallies.has(kind)) {
      tallies.set(kind, { asked: new Uint16Array(26), found: new Uint16Array(26) });
    }
    return tallies.get(kind)!;
  }

  /** The broad tally is for what follows any vowel or any consonant; the narrow, this letter. */
  function talliesAt(prefix: string, hasBranch: boolean): Tally[] {
    const last = prefix.at(-1) ?? '';
    const place = `${prefix.length}${+hasBranch}${+VOWELS.has(prefix.at(-2) ?? '')}`;
    return [tallyOf(`${place}${+VOWELS.has(last)}`), tallyOf(place + last)];
  }

  function visit(prefix: string): void {
    const sureLetters = sure.get(prefix) ?? '';
    let here = talliesAt(prefix, sureLetters !== '');
    for (let index = 0; index < 26; index++) {
      const letter = ALPHABET[index];
      const isSure = sureLetters.includes(letter);
      const follows = ask(isSure ? SURE : chanceOf(index, here), prefix, letter);
      if (!isSure) {
        for (const tally of here) {
          tally.asked[index]++;
          if (follows) tally.found[index]++;
        }
      }
      if (!follows) continue;
      here = talliesAt(prefix, true);
      const endsWord = prefix.length + 1 === length;
      packed.push(endsWord ? letter.toUpperCase() : letter);
      if (!endsWord) visit(prefix + letter);
    }
  }

  visit('');
  return packed.join('');
}

/** The packed words in a code that was made with the same `known` words. */
export function rangeDecode(code: string, known: readonly string[]): string {
  let range = 1;
  let value = 0;
  let position = 0;
  return walk(known, (chance) => {
    while (range < NARROWEST) {
      range *= BASE;
      value = value * BASE + DIGITS.indexOf(code[position]);
      position++;
    }
    const split = splitOf(range, chance);
    const follows = value >= split;
    if (follows) value -= split;
    range = follows ? range - split : split;
    return follows;
  });
}
