// Seeded chance. Released puzzles rest on these exact sequences, so none of them may change.

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The mulberry32 generator: integer arithmetic only, so every device draws the same numbers. */
export function mulberry32(seed: number): Random {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A copy in Fisher–Yates order. */
export function shuffle<Item>(items: readonly Item[], seed: number): Item[] {
  const random = mulberry32(seed);
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = shuffled[last];
    shuffled[last] = shuffled[other];
    shuffled[other] = item;
  }
  return shuffled;
}

/** A text's 32-bit FNV-1a hash, for seeds and check digits. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}
