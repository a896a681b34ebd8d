// The densest form of a word list, for the one that every page downloads. The list is a tree of
// letters; each branch that might be there is a yes-or-no answer, and the answers are range coded.

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** The code's digits: the characters that need no escape in a script, wherever that stands. */
export const DIGITS = `${ALPHABET}${ALPHABET.toUpperCase()}0123456789!#%&()*+,-./:;=>?@[]^_{|}~`;
export const BASE = DIGITS.length;
/** The range is kept above this, and stays far below the largest exact integer. */
export const NARROWEST = 2 ** 24;

const VOWELS = 'aeiouy';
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

/** The broad tally is for what follows any vowel or any consonant; the narrow, one letter. */
interface Tallies {
  broad: Tally;
  narrow: Tally;
}

/** Asks whether a letter follows a prefix. `chance` is that of a yes. */
type Ask = (chance: number, prefix: string, letter: string) => boolean;

/** The narrow tally decides, and the broad one fills in while that has few answers. */
function chanceOf(letter: number, { broad, narrow }: Tallies): number {
  const guess = (broad.found[letter] + 0.2) / (broad.asked[letter] + 1);
  return (narrow.found[letter] + 8 * guess) / (narrow.asked[letter] + 8);
}

function count(tally: Tally, letter: number, follows: boolean): void {
  tally.asked[letter]++;
  if (follows) tally.found[letter]++;
}

/**
 * Walks the tree in order, asking at each prefix whether each letter follows, with a chance that
 * is learnt from the answers so far. `known` words are all but sure to be there, and so cost next
 * to nothing. Each step gives the words of one first letter, as `unpack` reads them.
 */
export function* walk(known: readonly string[], ask: Ask): Generator<string> {
  const { length } = known[0];
  const byKind: Tally[] = [];

  function tallyOf(kind: number): Tally {
    byKind[kind] ??= { asked: new Uint16Array(26), found: new Uint16Array(26) };
    return byKind[kind];
  }

  function talliesAt(prefix: string, hasBranch: boolean): Tallies {
    const isVowel = (back: number): number => Number(VOWELS.includes(prefix.at(-back) ?? '-'));
    const place = 4 * prefix.length + 2 * Number(hasBranch) + isVowel(2);
    const last = ALPHABET.indexOf(prefix.at(-1) ?? 'a');
    // Each place has two broad tallies, and then 26 narrow ones.
    return { broad: tallyOf(28 * place + isVowel(1)), narrow: tallyOf(28 * place + 2 + last) };
  }

  /** The letters that follow a prefix. `words` are the known ones that begin with it. */
  function lettersAfter(prefix: string, words: readonly string[]): string[] {
    const sure = words.map((word) => word[prefix.length]).join('');
    const letters: string[] = [];
    let tallies = talliesAt(prefix, sure !== '');
    for (let index = 0; index < 26; index++) {
      const letter = ALPHABET[index];
      const isSure = sure.includes(letter);
      const follows = ask(isSure ? SURE : chanceOf(index, tallies), prefix, letter);
      if (!isSure) {
        count(tallies.broad, index, follows);
        count(tallies.narrow, index, follows);
      }
      if (!follows) continue;
      letters.push(letter);
      if (letters.length === 1) tallies = talliesAt(prefix, true);
    }
    return letters;
  }

  /** All that comes of adding a letter to a prefix. */
  function branch(prefix: string, letter: string, words: readonly string[]): string {
    const longer = prefix + letter;
    if (longer.length === length) return letter.toUpperCase();
    const own = words.filter((word) => word[prefix.length] === letter);
    const branches = lettersAfter(longer, own).map((next) => branch(longer, next, own));
    return letter + branches.join('');
  }

  for (const letter of lettersAfter('', known)) yield branch('', letter, known);
}

/** The packed words, in pieces, of a code that was made with the same `known` words. */
export function rangeDecode(code: string, known: readonly string[]): Generator<string> {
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
