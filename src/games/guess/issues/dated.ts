// Issues that open on dates: every seven days, or as the list's date column says.
import type { Rhythm } from '../../../engine/calendar.js';
import type { Setup } from '../../../engine/game.js';
import type { Issue, Issues } from '../../../engine/issues.js';
import type { Save } from '../../../engine/save.js';
import { statsOf, type History, type Stats } from '../../../engine/statistics.js';

/** The days between weekly issues, and the days for which any list's last issue is on time. */
export const WEEK = 7;

/**
 * A turn is an issue's number. The turn after the last begins when the last stops being on time.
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
export function currentIssue(all: readonly Issue[], today: number, todayInUtc: number): Issue {
  const last = all.at(-1)!;
  return last.slot <= todayInUtc ? last : issueOn(all, today);
}

/** The number of a saved issue, which may come from a link that held other rows than this list. */
function numberOf(all: readonly Issue[], day: number, { issue }: Save): number {
  const [first, last] = [all[0], all.at(-1)!];
  // A link with no `first-issue` numbers its own rows from 1. Those are placed by their dates.
  const weeksFrom = ({ slot }: Issue): number =>
    Math.max(1, Math.round(Math.abs(day - slot) / WEEK));
  if (day < first.slot)
    return issue && issue < first.number ? issue : first.number - weeksFrom(first);
  if (day > last.slot) return issue && issue > last.number ? issue : last.number + weeksFrom(last);
  return issueOn(all, day).number;
}

function statsByIssue(all: readonly Issue[], history: History, today: number): Stats {
  const byNumber = new Map<number, Save>();
  let now = rhythmOf(all).turn(today);
  for (const [day, save] of history) {
    const number = numberOf(all, day, save);
    if (!byNumber.get(number)?.scores.length) byNumber.set(number, save);
    if (day <= today) now = Math.max(now, number);
  }
  return statsOf(byNumber, now);
}

/** `isWithheld` tells an issue whose word the list does not give yet. */
export function datedIssues(
  all: readonly Issue[],
  asked: Issue | undefined,
  isWithheld: (issue: Issue) => boolean,
  { day, todayInUtc }: Setup,
): Issues {
  const current = (today: number): Issue =>
    isWithheld(all.at(-1)!) ? issueOn(all, today) : currentIssue(all, today, todayInUtc);
  return {
    isSequence: false,
    all,
    shown: asked ?? current(day),
    current: (_history, today) => current(today),
    stats: (history, today) => statsByIssue(all, history, today),
  };
}
