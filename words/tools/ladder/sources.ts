// Reads the ladder's own files: starts.tsv and ladders.tsv.
import { parseDate } from '../../../src/engine/calendar.js';
import type { Season } from '../../../src/games/ladder/seasons.js';
import { textOf, type Sources } from '../lists.js';

/** The two runs of planned ladders: to the usual target, and to a new target each day. */
export type Run = 'usual' | 'daily';

const HEADING =
  '# Planned ladders in playing order: their season’s first day, run, start, daily target. ' +
  'Written by words:ladders.';

/** The text of a `ladders.tsv` with these rows. */
export const laddersText = (rows: readonly string[][]): string =>
  textOf([HEADING, ...rows.map((row) => row.join('\t'))]);

/** The usual target is the row of `starts.tsv` with par 0. */
export const targetOf = (sources: Sources): string | undefined =>
  sources.rows('starts.tsv').find(([, par]) => par === '0')?.[0];

export function launchStartsOf(sources: Sources): string[] {
  const rows = sources.rows('starts.tsv').filter(([, par]) => par !== '0');
  return rows.map(([word]) => word);
}

/** Oldest first. */
export function seasonsOf(sources: Sources, run: Run): Season[] {
  const rows = sources.rows('ladders.tsv').filter((row) => row[1] === run);
  const dates = new Set(rows.map(([date]) => date));
  return [...dates].map((date) => {
    const own = rows.filter((row) => row[0] === date);
    const season = { from: parseDate(date)!, starts: own.map((row) => row[2]).join('') };
    return run === 'usual' ? season : { ...season, targets: own.map((row) => row[3]).join('') };
  });
}

/** The ordinary words that `ordinary-4.tsv` gives one of these uses. */
export function ordinaryWords(sources: Sources, ...uses: string[]): string[] {
  const rows = sources.rows('ordinary-4.tsv').filter(([, use]) => uses.includes(use));
  return rows.map(([word]) => word);
}
