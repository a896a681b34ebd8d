// How everyone did, as notes under the result. The first note is the comparison in one line.
import type { Score } from '../engine/rulebook.js';
import { countBetween } from '../engine/statistics.js';
import type { Note } from '../engine/view.js';
import type { ActiveGame } from '../session/active-game.js';
import type { Mark, Subject } from '../session/outbox.js';
import type { Sentences } from '../generated/sentences/en/community.js';
import type { Outcome, Period, Summary } from './service.js';

/** All that is known about a finished game and the service. */
export interface Standing extends Outcome {
  active: ActiveGame;
  subject: Subject;
  address: string;
  mark: Mark;
  isWaiting: boolean;
  hasDebugged: boolean;
}

const ownScore = ({ active }: Standing): Score => active.play.save.scores[0];

/** The game on the screen is not the one that the device finished first. */
const isRepeat = (standing: Standing): boolean =>
  !!standing.mark.isReplayed || standing.mark.score !== ownScore(standing);

/**
 * Whether the figures hold this device's first finish. That is unknown for a game that came from a
 * backup, that an older widget sent, or that was finished on a page with no service.
 */
function isIncluded({ mark, address, summary }: Standing): boolean | undefined {
  if (mark.countedBy === false) return false;
  if (summary) {
    const { lost, distribution } = summary.today;
    const withSameScore = mark.score === null ? lost : distribution[mark.score];
    if (!withSameScore) return false;
  }
  return mark.countedBy === address ? true : undefined;
}

/** How many of the day's results are worse than a score. */
function worseThan(score: Score, { lost, distribution }: Period, forPoints?: boolean): number {
  if (score === null) return 0;
  if (forPoints) return countBetween(distribution, 0, score - 1);
  return lost + countBetween(distribution, score + 1, Infinity);
}

function isWorse(score: Score, than: Score, forPoints?: boolean): boolean {
  if (than === null) return false;
  if (score === null) return true;
  return forPoints ? score < than : score > than;
}

/** Rounded down, so that 100% means everyone. */
const percentOf = (part: number, whole: number): number => Math.floor((100 * part) / whole);

function comparison(standing: Standing, { today }: Summary, strings: Sentences): string {
  const { forPoints } = standing.active.puzzle.manifest.scale;
  const own = ownScore(standing);
  const included = isIncluded(standing);
  if (forPoints && included && !isRepeat(standing)) {
    const rank = 1 + countBetween(today.distribution, own! + 1, Infinity);
    return strings.place({ rank, plays: today.plays });
  }
  let beaten = worseThan(own, today, forPoints);
  if (included === undefined)
    return strings.beatOfAll({ percent: percentOf(beaten, today.plays), plays: today.plays });

  // The device's own first finish is not another player.
  const others = included ? today.plays - 1 : today.plays;
  if (included && isWorse(standing.mark.score, own, forPoints)) beaten -= 1;
  return others ? strings.beat({ percent: percentOf(beaten, others), others }) : strings.first;
}

function trouble({ failure, isWaiting }: Standing, strings: Sentences): string {
  const willPass = failure?.kind === 'away';
  if (isWaiting) return willPass ? strings.later : strings.notYetCounted;
  return willPass ? strings.away : strings.unavailable;
}

/** Why the result on the screen is not among the figures, if it is known not to be. */
function exclusion(standing: Standing, strings: Sentences): string | undefined {
  const { puzzle, play } = standing.active;
  if (isRepeat(standing)) return strings.repeat;
  if (isIncluded(standing) !== false) return undefined;
  if (!puzzle.game.proof(play.board)) return strings.hinted;
  return standing.hasDebugged ? strings.debugged : strings.notCounted;
}

function pointCharts(standing: Standing, summary: Summary, strings: Sentences): Note[] {
  const { today, month, overall } = summary;
  const note = (heading: string, { plays, average }: Period): Note => ({
    heading,
    figures: [
      { label: strings.plays({ plays }), value: plays },
      { label: strings.average, value: average ?? 0 },
    ],
  });
  const topLines = ({ top }: Period): string[] =>
    top.length ? [strings.top({ count: top.length, scores: top.join(', ') })] : [];
  const bars = standing.active.puzzle.game.chart(overall.distribution, ownScore(standing));
  return [
    { ...note(strings.today, today), lines: topLines(today) },
    { ...note(strings.month, month), lines: topLines(month) },
    { ...note(strings.overall, overall), bars },
  ];
}

function charts(standing: Standing, summary: Summary, strings: Sentences): Note[] {
  const { game, manifest, issue } = standing.active.puzzle;
  if (manifest.scale.forPoints) return pointCharts(standing, summary, strings);
  const own = ownScore(standing);
  const { distribution, lost } = summary.today;
  const losses = { label: 'X', spoken: strings.lost, count: lost, own: own === null };
  const heading = issue === undefined ? strings.today : strings.issue;
  return [{ heading, bars: [...game.chart(distribution, own), losses] }];
}

function whatIsSent({ subject, active }: Standing, strings: Sentences): string {
  if (subject.list) return strings.sentOfList;
  return strings.sent({ withMoves: !!active.puzzle.game.proof(active.play.board)?.moves });
}

export function notesOf(standing: Standing, strings: Sentences): Note[] {
  const { summary } = standing;
  const lead = summary ? comparison(standing, summary, strings) : trouble(standing, strings);
  const reason = exclusion(standing, strings);
  return [
    { lines: reason ? [lead, reason] : [lead] },
    ...(summary ? charts(standing, summary, strings) : []),
    { lines: [whatIsSent(standing, strings)] },
  ];
}
