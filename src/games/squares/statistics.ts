// A player's Five Squares record: today, this month and all time. Replays count as plays here.
import { isoDate } from '../../engine/calendar.js';
import type { PlayerRecord } from '../../engine/game.js';
import type { Score } from '../../engine/rulebook.js';
import {
  averageOf,
  countBetween,
  distributionOf,
  topScores,
  type Distribution,
} from '../../engine/statistics.js';
import type { Bar, Figure, Note } from '../../engine/view.js';
import type { Sentences } from '../../generated/sentences/en/squares.js';
import { FACES } from './scoring.js';

export const chartByFace = (strings: Sentences, distribution: Distribution, own?: Score): Bar[] =>
  FACES.map(({ face, low, high }) => ({
    label: `${low === high ? low : `${low}–${high}`} ${face}`,
    spoken: low === high ? `${low}` : strings.range({ low, high }),
    count: countBetween(distribution, low, high),
    own: typeof own === 'number' && own >= low && own <= high,
  }));

export const firstAndBest = (strings: Sentences, scores: readonly Score[]): Figure[] => [
  { label: strings.first, value: scores[0] ?? 0 },
  { label: strings.best, value: Math.max(...scores.map(Number)) },
];

export function statistics(
  strings: Sentences,
  { figures, history, today, own }: PlayerRecord,
): Note[] {
  const firstOfMonth = today - Number(isoDate(today).slice(8)) + 1;

  function period(heading: string, from: number, to: number): Note {
    const scores: number[] = [];
    history.forEach((save, day) => {
      if (day >= from && day <= to) for (const score of save.scores) scores.push(score ?? 0);
    });
    const distribution = distributionOf(scores);
    const played = scores.length > 0;
    return {
      heading,
      figures: [
        { label: strings.plays({ count: scores.length }), value: scores.length },
        { label: strings.average, value: averageOf(distribution) },
        ...(played && heading === strings.periods.today ? firstAndBest(strings, scores) : []),
      ],
      bars: played ? chartByFace(strings, distribution, own) : undefined,
      lines: played
        ? [strings.top({ scores: topScores(distribution, true).join(', ') })]
        : undefined,
    };
  }

  return [
    // Every full grid is a win, so the share of wins says nothing.
    { figures: figures.filter((figure) => !figure.percent), lines: [strings.playedAndPlays] },
    period(strings.periods.today, today, today),
    period(strings.periods.month, firstOfMonth, today),
    period(strings.periods.all, -Infinity, Infinity),
  ];
}
