// What the search knows about a part-filled grid: how promising each line is, and how likely the
// dealt letters are to fit.
// Only +, × and ÷ are used, which every engine rounds alike.
import { CELLS, SHORTEST, SIZE } from './scoring.js';

export const LETTERS = 26;

/**
 * Outranks any score, so that a line is coarse if any part of it is, unless that part lies inside a
 * harmless word.
 */
const COARSE = SIZE + 1;
/**
 * A full line's worth, by its points; a coarse line has none. Every point multiplies it by 16, so
 * the worthiest full grid is the best, and the product of ten lines always fits a 32-bit float.
 */
const WORTH = [1 / 256, 1 / 16, 1, 16, 256, 4096, 0];

const PREFIXES_BETWEEN_PAUSES = 2048;
const WORDS_BETWEEN_PAUSES = 256;

const letterAt = (word: string, index: number): number => word.charCodeAt(index) - 97;

/**
 * The first letters of a line are one number: 0 for none, then all of one letter, all of two, and
 * so on.
 */
export const extend = (prefix: number, letter: number): number => prefix * LETTERS + letter + 1;

/** The letters of a prefix. */
export const spell = (prefix: number): string[] =>
  prefix
    ? [
        ...spell(Math.floor((prefix - 1) / LETTERS)),
        String.fromCharCode(97 + ((prefix - 1) % LETTERS)),
      ]
    : [];

const TRIPLES = LETTERS * LETTERS * LETTERS;
const QUADS = TRIPLES * LETTERS;
const FIRST_QUAD = [0, 0, 0, 0].reduce(extend, 0);

export interface Lines {
  /** How common each letter is in the words. They add up to 1. */
  shares: Float64Array;
  /** A prefix's mean worth, were its line finished with letters drawn by `shares`. */
  worth: Float32Array;
  /** Writes the worth of a prefix followed by each letter. */
  onward(prefix: number, worths: Float64Array): void;
}

/** Weighs every start that a line can have, with pauses. */
export function* weighLines(
  words: readonly string[],
  coarse: readonly string[],
): Generator<undefined, Lines> {
  /** The points within any four letters. */
  const quads = new Uint8Array(QUADS);
  /**
   * Five-letter words by their first four letters: a last letter, its points, another last letter,
   * and so on.
   */
  const fives = new Map<number, number[]>();
  const counts = new Float64Array(LETTERS).fill(1);

  function enter(word: string, points: number): void {
    let code = 0;
    for (let index = 0; index < Math.min(word.length, SIZE - 1); index++)
      code = code * LETTERS + letterAt(word, index);
    const raise = (quad: number): void => {
      quads[quad] = Math.max(quads[quad], points);
    };
    if (word.length === SIZE)
      fives.set(code, [...(fives.get(code) ?? []), letterAt(word, SIZE - 1), points]);
    else if (word.length === SIZE - 1) quads[code] = points;
    else if (word.length === SHORTEST) {
      for (let other = 0; other < LETTERS; other++) {
        raise(code * LETTERS + other);
        raise(other * TRIPLES + code);
      }
    }
  }

  // The coarse words go first, so that a longer word such as SHOE clears the one inside it.
  const all = [...coarse, ...words];
  for (const index of all.keys()) {
    const word = all[index];
    enter(word, index < coarse.length ? COARSE : word.length);
    for (let place = 0; place < word.length; place++) counts[letterAt(word, place)]++;
    if (index % WORDS_BETWEEN_PAUSES === 0) yield;
  }
  const total = counts.reduce((sum, count) => sum + count);
  const shares = counts.map((count) => count / total);
  const worth = new Float32Array(FIRST_QUAD + QUADS);

  function onward(prefix: number, worths: Float64Array): void {
    if (prefix < FIRST_QUAD) {
      for (let letter = 0; letter < LETTERS; letter++)
        worths[letter] = worth[extend(prefix, letter)];
      return;
    }
    const quad = prefix - FIRST_QUAD;
    const points = quads[quad];
    const rest = (quad % TRIPLES) * LETTERS;
    for (let letter = 0; letter < LETTERS; letter++)
      worths[letter] = WORTH[Math.max(points, quads[rest + letter])];
    const endings = fives.get(quad);
    if (!endings) return;
    for (let index = 0; index < endings.length; index += 2)
      worths[endings[index]] = WORTH[endings[index + 1]];
  }

  const worths = new Float64Array(LETTERS);
  function meanOnward(prefix: number): number {
    onward(prefix, worths);
    let sum = 0;
    for (let letter = 0; letter < LETTERS; letter++) sum += shares[letter] * worths[letter];
    return sum;
  }

  // Four letters that begin no five-letter word are told apart only by their points and their last
  // three.
  const alike = new Float32Array((COARSE + 1) * TRIPLES);
  function weigh(from: number, to: number): void {
    for (let prefix = to - 1; prefix >= from; prefix--) {
      const quad = prefix - FIRST_QUAD;
      if (quad < 0 || fives.has(quad)) {
        worth[prefix] = meanOnward(prefix);
        continue;
      }
      const kind = quads[quad] * TRIPLES + (quad % TRIPLES);
      alike[kind] ||= meanOnward(prefix);
      worth[prefix] = alike[kind];
    }
  }
  for (let to = worth.length; to > 0; to -= PREFIXES_BETWEEN_PAUSES) {
    weigh(Math.max(0, to - PREFIXES_BETWEEN_PAUSES), to);
    yield;
  }
  return { shares, worth, onward };
}

export interface Hand {
  /**
   * For each letter, a bit for each dealt letter that it is. What is still owed to the grid is a
   * set of these bits.
   */
  bits: Int32Array;
  /** By empty cells, then by what is owed: the chance that letters drawn by `shares` pay it all. */
  chances: Float32Array[];
}

/** What is still owed after a letter with these bits is placed. */
export function pay(owed: number, bits: number): number {
  const due = owed & bits;
  const lowestBit = due & -due;
  return owed ^ lowestBit;
}

/** Weighs every part of a hand that can be left to place, with pauses. */
export function* weighHand(dealt: string, shares: Float64Array): Generator<undefined, Hand> {
  const bits = new Int32Array(LETTERS);
  for (let index = 0; index < dealt.length; index++) bits[letterAt(dealt, index)] |= 1 << index;
  const chances = [new Float32Array(1 << dealt.length).fill(1, 0, 1)];
  while (chances.length < CELLS) {
    const fewer = chances.at(-1)!;
    chances.push(
      fewer.map((_, owed) => {
        let sum = 0;
        for (let letter = 0; letter < LETTERS; letter++)
          sum += shares[letter] * fewer[pay(owed, bits[letter])];
        return sum;
      }),
    );
    yield;
  }
  return { bits, chances };
}
