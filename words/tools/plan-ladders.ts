// Plans new seasons of fair ladders in ladders.tsv, and reports on the newest ones.
import { dirname } from 'node:path';
import { isoDate, parseDate } from '../../src/engine/calendar.js';
import {
  ladderOn,
  toDailyTargets,
  toFixedTarget,
  type Ladders,
} from '../../src/games/ladder/ladders.js';
import { Routes } from '../../src/games/ladder/routes.js';
import { WEEK, type Ladder } from '../../src/games/ladder/seasons.js';
import { vocabularyOn, type LadderWords } from '../../src/games/ladder/words.js';
import { refuse, soundnessFaults } from './check/faults.js';
import { run } from './command.js';
import { applyEdits, firstDate } from './edits.js';
import { describeRound } from './ladder/fairness.js';
import { planDaily } from './ladder/plan-daily.js';
import { planUsual, REST_DAYS } from './ladder/plan-usual.js';
import { laddersText, ordinaryWords, seasonsOf } from './ladder/sources.js';
import { sourcesOf, type Sources } from './lists.js';
import { ladderWords } from './pack.js';

const usage = 'npm run words:ladders -- [--from YYYY-MM-DD] [--lang LANG] [--words DIR]';

/** Five years, in whole weeks. */
const DAILY_DAYS = 261 * WEEK;

/** The ladders that are dealt from one day up to another. `changes` are the seasons' first days. */
function dealt(
  laddersOn: (day: number) => Ladders,
  changes: readonly number[],
  [first, end]: [number, number],
): Ladder[] {
  const found: Ladder[] = [];
  let ladders = laddersOn(first);
  for (let day = first; day < end; day++) {
    if (changes.includes(day)) ladders = laddersOn(day);
    found.push(ladderOn(ladders, day));
  }
  return found;
}

/** The ordinary words with one of some uses, if they may be shown on a day. */
function usable(sources: Sources, words: LadderWords, day: number, uses: string[]): string[] {
  const { accepted, coarse } = vocabularyOn(words, day);
  return ordinaryWords(sources, ...uses).filter((word) => accepted.has(word) && !coarse.has(word));
}

function usualRows(sources: Sources, firstDay: number): string[][] {
  const words = ladderWords(sources);
  const recent = dealt(
    (day) => toFixedTarget(words.target, words, day),
    words.seasons.map(({ from }) => from),
    [firstDay - REST_DAYS, firstDay],
  );
  const starts = planUsual(
    usable(sources, words, firstDay, ['start', 'target']),
    new Routes(words.target, vocabularyOn(words, firstDay)),
    { firstDay, recent: recent.map(({ start }) => start) },
  );
  return starts.map((start) => [isoDate(firstDay), 'usual', start]);
}

/** A language that has no daily ladders yet is given them from day 0, for its archive. */
function dailyRows(sources: Sources, firstDay: number): string[][] {
  const words = ladderWords(sources);
  const seasons = seasonsOf(sources, 'daily');
  const plan = (from: number, days: number, earlier: Ladder[]): Ladder[] => {
    const ends = usable(sources, words, from, ['target']);
    return planDaily(ends, vocabularyOn(words, from), { firstDay: from, days, earlier });
  };
  const rowsOf = (from: number, ladders: Ladder[]): string[][] =>
    ladders.map(({ start, target }) => [isoDate(from), 'daily', start, target]);

  if (!seasons.length) {
    const past = plan(0, firstDay, []);
    return [...rowsOf(0, past), ...rowsOf(firstDay, plan(firstDay, DAILY_DAYS, past))];
  }
  const earlier = dealt(
    (day) => toDailyTargets(seasons, words, day),
    seasons.map(({ from }) => from),
    [0, firstDay],
  );
  return rowsOf(firstDay, plan(firstDay, DAILY_DAYS, earlier));
}

/** The text of ladders.tsv with new seasons from a date, in place of any from that date on. */
function replanned(sources: Sources, date: string): string {
  const kept = sources.rows('ladders.tsv').filter(([from]) => from < date);
  const before = sourcesOf(sources.lang, dirname(sources.folder), {
    'ladders.tsv': laddersText(kept),
  });
  const firstDay = parseDate(date)!;
  return laddersText([...kept, ...dailyRows(before, firstDay), ...usualRows(before, firstDay)]);
}

function report(sources: Sources): void {
  const words = ladderWords(sources);
  const rounds = {
    [`to ${words.target.toUpperCase()}`]: toFixedTarget(words.target, words, Infinity),
    'to daily targets': toDailyTargets(seasonsOf(sources, 'daily'), words, Infinity),
  };
  for (const [name, ladders] of Object.entries(rounds)) {
    console.log(`${sources.lang}, ${name}, from ${isoDate(ladders.first)}:`);
    for (const line of describeRound(ladders)) console.log(`  ${line}`);
  }
}

run({ usage, options: ['from'] }, ({ languages, option, has }) => {
  const now = Date.now();
  for (const sources of languages) {
    refuse(sources, soundnessFaults(sources));
    if (has('from')) {
      const edits = { 'ladders.tsv': replanned(sources, firstDate(option('from'), now)) };
      report(applyEdits(sources, edits, { now, isDryRun: false }));
    } else {
      report(sources);
    }
  }
});
