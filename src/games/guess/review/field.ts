// Marks a guess against every possible answer at once. A review does this for millions of pairs.

const LONGEST = 7;

export interface Field {
  /**
   * The marks that each answer gives a guess, as one number: two bits a letter. The next call
   * overwrites them.
   */
  patterns(guess: string): Uint16Array;
  /** The entropy of those patterns. */
  bits(guess: string): number;
  /**
   * No less than `bits`, and far quicker: letters together never tell more than the sum of what
   * each tells alone.
   */
  mostBits(guess: string): number;
}

/**
 * What one letter of a guess adds to each answer's pattern, two answers to a number, and the
 * entropy of that.
 */
interface Parts {
  pairs: Int32Array;
  bits: number;
}

/** A bit for each place where a word has a letter. */
function placesOf(word: string, letter: number): number {
  let places = 0;
  for (let place = 0; place < word.length; place++)
    if (word.charCodeAt(place) === letter) places |= 1 << place;
  return places;
}

/** One letter's part of a pattern, given its places in the guess and in the answer. */
function partOf(inGuess: number, inAnswer: number): number {
  let spare = inAnswer & ~inGuess;
  let part = 0;
  for (let place = 0; inAnswer && place < LONGEST; place++) {
    if (!(inGuess & (1 << place))) continue;
    if (inAnswer & (1 << place)) part |= 2 << (2 * place);
    else if (spare) {
      // Uses up one spare place, by clearing the lowest bit.
      spare &= spare - 1;
      part |= 1 << (2 * place);
    }
  }
  return part;
}

function addTo(joined: Int32Array, pairs: Int32Array): void {
  for (let index = 0; index < joined.length; index++) joined[index] |= pairs[index];
}

/** `sizes` is scratch space. */
function entropyOf(patterns: Uint16Array, sizes: Uint16Array, growth: Float64Array): number {
  sizes.fill(0);
  let sum = 0;
  for (let index = 0; index < patterns.length; index++) sum += growth[sizes[patterns[index]]++];
  return Math.max(0, Math.log2(patterns.length) - sum / patterns.length);
}

/** `answers` are of one length, and there is at least one. */
export function fieldOf(answers: readonly string[]): Field {
  const count = answers.length;
  const newPairs = (): Int32Array => new Int32Array(Math.ceil(count / 2));
  const halves = (pairs: Int32Array): Uint16Array => new Uint16Array(pairs.buffer, 0, count);
  const joined = newPairs();
  const marked = halves(joined);
  const known = new Map<number, Parts>();
  const inAnswers = new Map<number, Uint8Array>();
  const sizes = new Uint16Array(4 ** answers[0].length);
  /** What one more answer adds to a group's size × log size. */
  const growth = new Float64Array(count).map(
    (_, size) => size && (size + 1) * Math.log2(size + 1) - size * Math.log2(size),
  );

  function newParts(letter: number, inGuess: number): Parts {
    const places =
      inAnswers.get(letter) ??
      new Uint8Array(count).map((_, index) => placesOf(answers[index], letter));
    inAnswers.set(letter, places);
    const pairs = newPairs();
    const each = halves(pairs);
    for (let index = 0; index < count; index++) each[index] = partOf(inGuess, places[index]);
    return { pairs, bits: entropyOf(each, sizes, growth) };
  }

  /**
   * One for each different letter. Letters are marked independently, so their parts add up to the
   * pattern.
   */
  function partsOf(guess: string): Parts[] {
    const parts: Parts[] = [];
    for (let place = 0; place < guess.length; place++) {
      const letter = guess.charCodeAt(place);
      const inGuess = placesOf(guess, letter);
      const isRepeat = guess.indexOf(guess[place]) < place;
      if (isRepeat) continue;
      const key = (letter << LONGEST) | inGuess;
      if (!known.has(key)) known.set(key, newParts(letter, inGuess));
      parts.push(known.get(key)!);
    }
    return parts;
  }

  function patterns(guess: string): Uint16Array {
    joined.fill(0);
    for (const { pairs } of partsOf(guess)) addTo(joined, pairs);
    return marked;
  }

  return {
    patterns,
    bits: (guess) => entropyOf(patterns(guess), sizes, growth),
    mostBits: (guess) => partsOf(guess).reduce((sum, { bits }) => sum + bits, 0),
  };
}
