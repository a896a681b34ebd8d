// The sums that the charts, the table and the CSV share.
import type { Figures } from '../../src/community/request.js';
import type { Scale } from '../../src/engine/manifest.js';
import { averageOf, type Distribution } from '../../src/engine/statistics.js';
import type { Sentences } from '../../src/generated/sentences/results.js';

const MOST_BANDS = 6;

/** Scores that are shown together. `high` is Infinity if the band takes all that are left. */
export interface Band {
  low: number;
  high: number;
  label: string;
  /** The label in full. */
  spoken: string;
}

function bandOf(low: number, high: number, { band }: Sentences): Band {
  if (high === Infinity) return { low, high, label: `≥${low}`, spoken: band.from({ low }) };
  if (low === high) return { low, high, label: `${low}`, spoken: band.one({ low }) };
  return { low, high, label: `${low}–${high}`, spoken: band.between({ low, high }) };
}

/** Points fall into even bands. Moves get a band each, and the last takes the long tail. */
export function bandsOf({ lowest, highest, forPoints }: Scale, strings: Sentences): Band[] {
  const width = forPoints ? Math.ceil((highest - lowest) / (MOST_BANDS - 1)) : 1;
  const bands: Band[] = [];
  for (let low = lowest; low <= highest && bands.length < MOST_BANDS; low += width) {
    const high = Math.min(low + width - 1, highest);
    const hasTail = bands.length === MOST_BANDS - 1 && high < highest;
    bands.push(bandOf(low, hasTail ? Infinity : high, strings));
  }
  return bands;
}

export function sumOf(all: Figures[]): Figures {
  const distribution: Distribution = {};
  let plays = 0;
  let lost = 0;
  for (const figures of all) {
    plays += figures.plays;
    lost += figures.lost;
    for (const [score, count] of Object.entries(figures.distribution)) {
      distribution[+score] = (distribution[+score] ?? 0) + count;
    }
  }
  return { plays, lost, average: averageOf(distribution), distribution };
}

/** From 0 to 1. */
export const winRateOf = ({ plays, lost }: Figures): number => (plays ? 1 - lost / plays : 0);

/** The service's average is 0 when nobody won, which would read as a perfect ladder. */
export const averageIfAny = ({ plays, lost, average }: Figures): number | undefined =>
  plays > lost ? (average ?? undefined) : undefined;
