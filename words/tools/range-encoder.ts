// Writes the code that `rangeDecode` reads.
import { BASE, DIGITS, NARROWEST, splitOf, walk } from '../../src/engine/range-coder.js';

/** Adds to the number that some digits spell, carrying leftwards. */
function addTo(digits: number[], amount: number): void {
  let carry = amount;
  for (let place = digits.length - 1; carry > 0; place--) {
    const sum = digits[place] + carry;
    digits[place] = sum % BASE;
    carry = Math.floor(sum / BASE);
  }
}

/** `known` is at least one word of the same length. */
export function rangeEncode(words: readonly string[], known: readonly string[]): string {
  const prefixes = new Set(
    words.flatMap((word) => [...word].map((_, index) => word.slice(0, index + 1))),
  );
  const digits: number[] = [];
  let range = 1;
  const steps = walk(known, (chance, prefix, letter) => {
    while (range < NARROWEST) {
      range *= BASE;
      digits.push(0);
    }
    const split = splitOf(range, chance);
    const follows = prefixes.has(prefix + letter);
    if (follows) addTo(digits, split);
    range = follows ? range - split : split;
    return follows;
  });
  Array.from(steps);
  return digits.map((digit) => DIGITS[digit]).join('');
}
