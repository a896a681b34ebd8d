// `npm test` runs a representative slice of the slow checks. With FULL=1, it runs all of them.

export const isFull = process.env.FULL === '1';

/** Options for a test or suite that runs only with FULL=1: `test(name, onlyInFull, ...)`. */
export const onlyInFull = { skip: isFull ? false : 'runs with FULL=1' };

/** Chooses how much to cover: `sliceOrFull(['en'], ['en', 'fr'])`, or `sliceOrFull(20, 200)`. */
export function sliceOrFull<T>(slice: T, full: T): T {
  return isFull ? full : slice;
}
