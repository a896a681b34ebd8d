// Looks for a high-scoring grid by beam search: cell by cell, keeping only the most promising
// part-filled grids. It is seeded, has a fixed length and uses exactly rounded arithmetic, so every
// device finds the same grid.
import { hash, mulberry32, type Random } from '../../engine/random.js';
import {
  extend,
  LETTERS,
  pay,
  spell,
  weighHand,
  weighLines,
  type Hand,
  type Lines,
} from './prospects.js';
import { CELLS, SIZE } from './scoring.js';

/** How many grids are kept after each cell. Time and memory grow in step with it. */
const WIDTH = 1000;
const GRIDS_BETWEEN_PAUSES = 512;

/**
 * A grid is the prefixes of its five rows and five columns, then the dealt letters that it still
 * owes.
 */
const OWED = 2 * SIZE;
const FIELDS = OWED + 1;

/**
 * Promises are sorted into bands by the top bits of their floating-point form: sixteen bands to
 * each doubling.
 */
const BAND_SHIFT = 19;
const BANDS = 1 << (31 - BAND_SHIFT);

interface Beam {
  size: number;
  grids: Int32Array;
  /** For each grid, the product of its lines' worths. */
  worths: Float64Array;
}

const newBeam = (): Beam => ({
  size: 0,
  grids: new Int32Array(WIDTH * FIELDS),
  worths: new Float64Array(WIDTH),
});

function* inSlices(size: number, work: (index: number) => void): Generator<undefined> {
  for (let from = 0; from < size; from += GRIDS_BETWEEN_PAUSES) {
    for (let index = from; index < Math.min(size, from + GRIDS_BETWEEN_PAUSES); index++)
      work(index);
    yield;
  }
}

/**
 * Fills a cell of a beam's grids with every letter, and writes the most promising of them to the
 * next beam.
 */
type Fill = (beam: Beam, next: Beam, cell: number) => Generator<undefined>;

/**
 * A grid's promise is the product of its lines' worths and the chance that its empty cells take the
 * letters still owed.
 */
function filler({ worth, onward }: Lines, { bits, chances }: Hand, random: Random): Fill {
  const promises = new Float32Array(WIDTH * LETTERS);
  const promiseBits = new Int32Array(promises.buffer);
  const bands = new Int32Array(BANDS);
  const across = new Float64Array(LETTERS);
  const down = new Float64Array(LETTERS);

  return function* ({ size, grids, worths }, next, cell) {
    const empty = CELLS - 1 - cell;
    const row = Math.floor(cell / SIZE);
    const column = SIZE + (cell % SIZE);
    const chance = chances[empty];

    bands.fill(0);
    yield* inSlices(size, (index) => {
      const at = index * FIELDS;
      const owed = grids[at + OWED];
      const others = worths[index] / (worth[grids[at + row]] * worth[grids[at + column]]);
      onward(grids[at + row], across);
      onward(grids[at + column], down);
      for (let letter = 0, child = index * LETTERS; letter < LETTERS; letter++, child++) {
        promises[child] = others * across[letter] * down[letter] * chance[pay(owed, bits[letter])];
        bands[promiseBits[child] >> BAND_SHIFT]++;
      }
    });

    // Whole bands are kept, from the most promising down. In the first band that does not fit, lots
    // decide which grids are kept. Band 0 holds the grids that cannot be completed.
    let room = empty ? WIDTH : 1;
    let last = BANDS - 1;
    while (last > 1 && bands[last] < room) {
      room -= bands[last];
      last--;
    }
    let candidates = bands[last];
    function winsPlace(): boolean {
      const wins = random() * candidates < room;
      candidates--;
      if (wins) room--;
      return wins;
    }

    next.size = 0;
    yield* inSlices(size, (index) => {
      const at = index * FIELDS;
      for (let letter = 0, child = index * LETTERS; letter < LETTERS; letter++, child++) {
        const band = promiseBits[child] >> BAND_SHIFT;
        if (band < last || (band === last && !winsPlace())) continue;
        const to = next.size * FIELDS;
        const owed = pay(grids[at + OWED], bits[letter]);
        for (let line = 0; line < OWED; line++) next.grids[to + line] = grids[at + line];
        next.grids[to + row] = extend(grids[at + row], letter);
        next.grids[to + column] = extend(grids[at + column], letter);
        next.grids[to + OWED] = owed;
        next.worths[next.size] = promises[child] / chance[owed];
        next.size++;
      }
    });
  };
}

/**
 * The 25 letters of the best grid found, row by row, with a pause after each few milliseconds of
 * work at most. They include the dealt ones, which is all that play requires, and no row or column
 * has a coarse word, except inside a harmless one such as CLASS.
 */
export function* bestGrid(
  dealt: string,
  words: readonly string[],
  coarse: readonly string[],
): Generator<undefined, string[]> {
  const lines = yield* weighLines(words, coarse);
  const fill = filler(lines, yield* weighHand(dealt, lines.shares), mulberry32(hash(dealt)));
  let [beam, next] = [newBeam(), newBeam()];
  beam.size = 1;
  beam.grids[OWED] = (1 << dealt.length) - 1;
  beam.worths[0] = Array<number>(2 * SIZE)
    .fill(lines.worth[0])
    .reduce((product, worth) => product * worth);
  for (let cell = 0; cell < CELLS; cell++) {
    yield* fill(beam, next, cell);
    [beam, next] = [next, beam];
  }
  return [...beam.grids.subarray(0, SIZE)].flatMap(spell);
}
