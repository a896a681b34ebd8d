// The ladder's statistics: moves over par, and how many wins had help.
import type { PlayerRecord } from '../../engine/game.js';
import type { Score } from '../../engine/rulebook.js';
import { averageOf, countBetween, type Distribution } from '../../engine/statistics.js';
import { timesOver, type Bar, type Note } from '../../engine/view.js';
import { isHinted } from './board.js';
import type { Sentences } from '../../generated/sentences/en/ladder.js';

/** The chart's last bar takes this many over par, and more. */
const LAST_BAR = 5;

function labelOf(strings: Sentences, over: number): string {
  if (over === 0) return strings.par;
  return over < LAST_BAR ? `+${over}` : `≥${over}`;
}

export const chartOf = (strings: Sentences, distribution: Distribution, own?: Score): Bar[] =>
  timesOver(LAST_BAR + 1, (low) => {
    const high = low < LAST_BAR ? low : Infinity;
    return {
      label: labelOf(strings, low),
      count: countBetween(distribution, low, high),
      own: typeof own === 'number' && own >= low && own <= high,
    };
  });

export function statisticsOf(strings: Sentences, record: PlayerRecord): Note[] {
  const { stats, figures, history, own } = record;
  const wins = [...history.values()].filter(({ scores }) => typeof scores[0] === 'number');
  const hinted = wins.filter(isHinted).length;
  const lines: string[] = [];
  if (stats.won) lines.push(strings.average({ over: averageOf(stats.distribution) }));
  if (hinted) lines.push(strings.hintedWins({ count: hinted, wins: stats.won }));
  const bars = chartOf(strings, stats.distribution, own);
  return [{ figures }, { heading: strings.chart, bars, lines }];
}
