// A day's twelve letters. Released days rest on this file: its results may not change.
import { timesOver } from '../../engine/view.js';
import { hash, mulberry32 } from '../../engine/random.js';

export const DEALT = 12;

const count = (hand: string, letters: string): number =>
  [...hand].filter((letter) => letters.includes(letter)).length;

/** Whether twelve letters are fit to be dealt. */
export function isFair(hand: string): boolean {
  const vowels = count(hand, 'aeiou');
  if (vowels < 4 || vowels > 6) return false;
  const isTooCommon = (letter: string): boolean => count(hand, letter) > (letter === 'e' ? 3 : 2);
  if ([...hand].some(isTooCommon)) return false;
  if (count(hand, 'jkqvwxz') > 1) return false;
  return !hand.includes('q') || hand.includes('u');
}

/** Draws hands until one is fair. `frequencies` has a whole number for each letter from a to z. */
export function dealOn(day: number, frequencies: readonly number[]): string {
  const bag = frequencies
    .map((times, index) => String.fromCharCode(97 + index).repeat(times))
    .join('');
  const random = mulberry32(hash(`squares ${day}`));
  const drawLetter = (): string => bag[Math.floor(random() * bag.length)];
  for (;;) {
    const hand = timesOver(DEALT, drawLetter).join('');
    if (isFair(hand)) return hand;
  }
}
