// Scores a grid: each row and each column earns the length of its one longest word.
import { timesOver } from '../../engine/view.js';

export const SIZE = 5;
export const CELLS = SIZE * SIZE;
export const SHORTEST = 3;
export const MOST_POINTS = 2 * CELLS;

const along = (first: number, step: number): number[] =>
  timesOver(SIZE, (index) => first + index * step);

/** The cells of the five rows, then of the five columns. */
export const LINES: number[][] = [
  ...along(0, SIZE).map((first) => along(first, 1)),
  ...along(0, 1).map((first) => along(first, SIZE)),
];

/** A line's scoring word. With none, both are empty. */
export interface Find {
  word: string;
  cells: number[];
}

/** How much a word is preferred to another of its length, or nothing if it is not a word. */
export type Rank = (word: string) => number | undefined;

function longestIn(line: number[], letters: readonly string[], rank: Rank): Find {
  const text = line.map((cell) => letters[cell] || ' ').join('');
  for (let length = SIZE; length >= SHORTEST; length--) {
    let best: Find | undefined;
    for (let first = 0; first + length <= SIZE; first++) {
      const word = text.slice(first, first + length);
      if (rank(word) === undefined) continue;
      const isPreferred = !best || rank(word)! > rank(best.word)!;
      if (isPreferred) best = { word, cells: line.slice(first, first + length) };
    }
    if (best) return best;
  }
  return { word: '', cells: [] };
}

/** One find for each of `LINES`. An empty cell is an empty string. */
export const findWords = (letters: readonly string[], rank: Rank): Find[] =>
  LINES.map((line) => longestIn(line, letters, rank));

export const pointsOf = (finds: readonly Find[]): number =>
  finds.reduce((sum, { word }) => sum + word.length, 0);

/** Each face, with the scores that earn it. */
export const FACES = [
  { face: '😢', low: 0, high: 19 },
  { face: '😞', low: 20, high: 29 },
  { face: '😃', low: 30, high: 33 },
  { face: '😄', low: 34, high: 37 },
  { face: '😂', low: 38, high: 41 },
  { face: '🥳', low: 42, high: 45 },
  { face: '😇', low: 46, high: 49 },
  { face: '🏆', low: 50, high: 50 },
];

export const faceOf = (points: number): string => FACES.find(({ high }) => points <= high)!.face;
