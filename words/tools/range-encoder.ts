// Writes the code that `rangeDecode` reads.
import { BASE, NARROWEST, splitOf, walk } from '../../src/engine/range-coder.js';

/** `known` is at least one word of the same length. */
export function rangeEncode(words: readonly string[], known: readonly string[]): string {
  const prefixes = new Set(
    words.flatMap((word) => [...word].map((_, index) => word.slice(0, index + 1))),
  );
  const digits: number[] = [];
  let range = 1;
  walk(known, (chance, prefix, letter) => {
    for (; range < NARROWEST; range *= BASE) digits.push(0);
    const split = splitOf(range, chance);
    const follows = prefixes.has(prefix + String.fromCharCode(97 + letter));
    for (let place = digits.length - 1, carry = follows ? split : 0; carry; place--) {
      carry += digits[place];
      digits[place] = carry % BASE;
      carry = Math.floor(carry / BASE);
    }
    range = follows ? range - split : split;
    return follows;
  });
  return digits.map((digit) => String.fromCharCode(digit + (digit < 26 ? 65 : 71))).join('');
}
