// Words as a graph: two are neighbours when they differ in exactly one letter.

export const LENGTH = 4;

/** Each word that can reach a target, with the moves that it needs. */
export type Distances = ReadonlyMap<string, number>;

export type Neighbours = (word: string) => string[];

export const differences = (a: string, b: string): number =>
  [...a].filter((letter, index) => letter !== b[index]).length;

const BITS_PER_LETTER = 5;
const NONE = -1;

/** A number for a word with one letter left out. Two neighbours have it in common for one gap. */
function keyOf(word: string, gap: number): number {
  let key = gap;
  for (let index = 0; index < LENGTH; index++) {
    const letter = word.charCodeAt(index) % 2 ** BITS_PER_LETTER;
    if (index !== gap) key = (key << BITS_PER_LETTER) + letter;
  }
  return key;
}

/** Indexes some words, for finding those next to any word. */
export function neighboursAmong(words: readonly string[]): Neighbours {
  // The words that share a key form a chain. `firsts` has the place of each key's first word, and
  // `nexts` the place of the word that follows each word, for each of its gaps.
  const firsts = new Int32Array(LENGTH << (BITS_PER_LETTER * (LENGTH - 1))).fill(NONE);
  const nexts = new Int32Array(LENGTH * words.length);
  for (let place = words.length - 1; place >= 0; place--) {
    for (let gap = 0; gap < LENGTH; gap++) {
      const key = keyOf(words[place], gap);
      nexts[LENGTH * place + gap] = firsts[key];
      firsts[key] = place;
    }
  }
  return (word) => {
    const found: string[] = [];
    for (let gap = 0; gap < LENGTH; gap++) {
      let place = firsts[keyOf(word, gap)];
      while (place !== NONE) {
        if (words[place] !== word) found.push(words[place]);
        place = nexts[LENGTH * place + gap];
      }
    }
    return found;
  };
}

/** Breadth-first search from the target, stepping only on words that `allows` passes. */
export function distancesTo(
  target: string,
  neighbours: Neighbours,
  allows: (word: string) => boolean = () => true,
): Distances {
  const distances = new Map([[target, 0]]);
  // A map visits the entries that are added while it is being walked, so it is its own queue.
  distances.forEach((distance, word) => {
    for (const next of neighbours(word)) {
      if (!distances.has(next) && allows(next)) distances.set(next, distance + 1);
    }
  });
  return distances;
}

/**
 * Of the shortest routes through the words in `distances`, the one whose weights add up highest;
 * among equals, the first in alphabetical order. It leaves `from` out, which need not be one of
 * those words.
 */
export function bestRoute(
  from: string,
  neighbours: Neighbours,
  distances: Distances,
  weight: (word: string) => number,
): string[] | undefined {
  type Route = { words: string[]; sum: number };
  const known = new Map<string, Route | undefined>();

  function onward(word: string): Route | undefined {
    if (distances.get(word) === 0) return { words: [], sum: 0 };
    if (known.has(word)) return known.get(word);
    const steps = neighbours(word)
      .filter((next) => distances.has(next))
      .sort();
    const nearest = Math.min(...steps.map((next) => distances.get(next)!));
    let best: Route | undefined;
    for (const next of steps.filter((step) => distances.get(step) === nearest)) {
      const rest = onward(next)!;
      const sum = rest.sum + weight(next);
      if (!best || sum > best.sum) best = { words: [next, ...rest.words], sum };
    }
    known.set(word, best);
    return best;
  }

  return onward(from)?.words;
}
