// The sums that the charts, the table and the CSV share.
import type { Figures } from '../../src/community/request.js';
import type { Scale } from '../../src/engine/manifest.js';
import { averageOf, type Distribution } from '../../src/engine/statistics.js';

const MOST_BANDS = 6;

/** Scores that are shown together. `high` is Infinity if the band takes all that are left. */
export interface Band {
  low: number;
  high: number;
}

/** Points fall into even bands. Moves get a band each, and the last takes the long tail. */
export function bandsOf({ lowest, highest, forPoints }: Scale): Band[] {
  const width = forPoints ? Math.ceil((highest - lowest) / (MOST_BANDS - 1)) : 1;
  const bands: Band[] = [];
  for (let low = lowest; low <= highest && bands.length < MOST_BANDS; low += width) {
    bands.push({ low, high: Math.min(low + width - 1, highest) });
  }
  const last = bands[bands.length - 1];
  if (last.high < highest) last.high = Infinity;
  return bands;
}

export function labelOf({ low, high }: Band): string {
  if (high === Infinity) return `≥${low}`;
  return low === high ? `${low}` : `${low}–${high}`;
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
