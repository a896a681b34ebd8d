// A day's twelve letters. Released days rest on this file: its results may not change.
import { hash, mulberry32 } from '../../engine/random.js';

export const DEALT = 12;

const count = (hand: string, letters: string): number =>
  [...hand].filter((letter) => letters.includes(letter)).length;

/** Four to six vowels; no letter more than twice, but for three Es; at most one awkward letter; a U for any Q. */
export const isFair = (hand: string): boolean =>
  count(hand, 'aeiou') >= 4 &&
  count(hand, 'aeiou') <= 6 &&
  [...hand].every((letter) => count(hand, letter) <= (letter === 'e' ? 3 : 2)) &&
  count(hand, 'jkqvwxz') <= 1 &&
  (!hand.includes('q') || hand.includes('u'));

/** Draws hands until one is fair. `frequencies` has a whole number for each letter from a to z. */
export function dealOn(day: number, frequencies: readonly number[]): string {
  const bag = frequencies
    .map((times, index) => String.fromCharCode(97 + index).repeat(times))
    .join('');
  const random = mulberry32(hash(`squares ${day}`));
  for (;;) {
    const hand = Array.from({ length: DEALT }, () => bag[Math.floor(random() * bag.length)]).join(
      '',
    );
    if (isFair(hand)) return hand;
  }
}
