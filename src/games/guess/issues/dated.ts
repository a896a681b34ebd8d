// Issues that open on dates: every seven days, or as the list's date column says.
import type { Rhythm } from '../../../engine/calendar.js';
import type { Setup } from '../../../engine/game.js';
import type { Issue, Issues } from '../../../engine/issues.js';
import type { Save } from '../../../engine/save.js';
import { statsOf, type History, type Stats } from '../../../engine/statistics.js';

/** The days between weekly issues, and the days for which any list's last issue is on time. */
export const WEEK = 7;

export interface DatedList {
  all: readonly Issue[];
  /** Those that a bad row keeps from being played. */
  faulty: readonly Issue[];
  isWeekly: boolean;
  /** The list does not give the last issue's word yet. */
  isLastWithheld: boolean;
}

/**
 * A turn is an issue's number. The turn after the last begins when the last stops being on time,
 * and the turn before the first has always been under way.
 */
export function rhythmOf(all: readonly Issue[]): Rhythm {
  const [first, last] = [all[0], all.at(-1)!];
  const end = last.slot + WEEK;
  return {
    turn(day) {
      if (day >= end) return last.number + 1;
      return all.findLast(({ slot }) => slot <= day)?.number ?? first.number - 1;
    },
    day(turn) {
      if (turn < first.number) return -Infinity;
      return all[turn - first.number]?.slot ?? end;
    },
  };
}

/** The latest issue that has opened by a day, or the first if none has. */
export const issueOn = (all: readonly Issue[], day: number): Issue =>
  all.findLast(({ slot }) => slot <= day) ?? all[0];

/**
 * The issue for a reader who asks for none. A link that is sent with an issue ends at that issue,
 * and may reach its readers before their own midnight, so the last one opens by UTC as well.
 */
function currentIssue(
  { all, isLastWithheld }: DatedList,
  today: number,
  todayInUtc: number,
): Issue {
  const last = all.at(-1)!;
  return last.slot <= todayInUtc && !isLastWithheld ? last : issueOn(all, today);
}

/**
 * Numbers the saves that lie beyond one end of the list. They come from links that held other rows.
 * `step` is 1 after the last issue and -1 before the first.
 */
function numberBeyond(
  { isWeekly }: DatedList,
  end: Issue,
  step: 1 | -1,
  history: History,
): [number, Save][] {
  const beyond = [...history].filter(([day]) => step * (day - end.slot) > 0);
  beyond.sort(([a], [b]) => step * (a - b));
  let distance = 0;
  return beyond.map(([day, save]) => {
    const byNumber = step * ((save.issue ?? end.number) - end.number);
    // A link with no `first-issue` numbers its own rows from 1, so only its date says where it is.
    const byDate = isWeekly ? Math.round(Math.abs(day - end.slot) / WEEK) : 0;
    distance = Math.max(distance + 1, byNumber > 0 ? byNumber : byDate);
    return [end.number + step * distance, save];
  });
}

function statsByIssue(list: DatedList, history: History, today: number): Stats {
  const { all, faulty } = list;
  const [first, last] = [all[0], all.at(-1)!];
  const later = numberBeyond(list, last, 1, history);
  const byNumber = new Map([...numberBeyond(list, first, -1, history), ...later]);
  for (const [day, save] of history) {
    if (day < first.slot || day > last.slot) continue;
    const { number } = issueOn(all, day);
    if (!byNumber.get(number)?.scores.length) byNumber.set(number, save);
  }

  // Nobody could play a bad row, so a streak steps over it.
  const skipped = faulty.filter(({ number }) => !byNumber.has(number));
  const turnOf = (number: number): number =>
    number - skipped.filter((issue) => issue.number <= number).length;
  const byTurn = new Map([...byNumber].map(([number, save]) => [turnOf(number), save]));
  const latest = Math.max(rhythmOf(all).turn(today), ...later.map(([number]) => number));
  return statsOf(byTurn, turnOf(latest));
}

export function datedIssues(
  list: DatedList,
  asked: Issue | undefined,
  { day, todayInUtc }: Setup,
): Issues {
  return {
    isSequence: false,
    all: list.all,
    shown: asked ?? currentIssue(list, day, todayInUtc),
    current: (_history, today) => currentIssue(list, today, todayInUtc),
    stats: (history, today) => statsByIssue(list, history, today),
  };
}
