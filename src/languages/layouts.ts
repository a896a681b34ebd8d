// The on-screen keyboard's rows of letters.

/** What a player may choose, where the letters are a to z. */
export const LAYOUTS = {
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  alphabetical: ['abcdefghij', 'klmnopqrs', 'tuvwxyz'],
};

export type Layout = keyof typeof LAYOUTS;

/** The keys that fit side by side in 320 pixels. */
const MOST_KEYS = 12;
const MOST_ROWS = 5;
/** Enter and Backspace take the room of three letters in the last row. */
const ACTION_KEYS = 3;

/** Whether rows of letters fit a small phone. */
export const fitsPhone = (rows: string[]): boolean =>
  rows.length <= MOST_ROWS &&
  rows.every((row) => row.length <= MOST_KEYS) &&
  rows[rows.length - 1].length + ACTION_KEYS <= MOST_KEYS;

/** Deals letters, in order, into as few even rows as fit. */
export function rowsOf(letters: string): string[] {
  const room = letters.length + ACTION_KEYS;
  const count = Math.ceil(room / MOST_KEYS);
  const width = Math.ceil(room / count);
  return letters.match(new RegExp(`.{1,${width}}`, 'g')) ?? [];
}
