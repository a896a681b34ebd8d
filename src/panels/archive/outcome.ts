// How one puzzle went, as the archive shows it.
import type { Save } from '../../engine/save.js';
import type { MoreStrings } from '../../languages/strings.js';
import type { Puzzle } from '../../session/puzzle.js';

export interface Outcome {
  /** The class that it is drawn with. */
  kind: '' | 'begun' | 'won' | 'lost' | 'late';
  /** A few characters. */
  sign: string;
  /** A hint's or a clue's sign, if one was used. */
  mark?: string;
  spoken: string;
}

function signOf(score: number, { game, manifest }: Puzzle): string {
  if (manifest.scale.forPoints) return `${score}`;
  return game.chart({}, score).find(({ own }) => own)?.label ?? `${score}`;
}

export function outcomeOf(
  save: Save | undefined,
  puzzle: Puzzle,
  strings: MoreStrings['archive'],
): Outcome {
  if (!save?.scores.length) {
    if (save?.moves.length) return { kind: 'begun', sign: '···', spoken: strings.begun };
    return { kind: '', sign: '', spoken: strings.unplayed };
  }
  const [score] = save.scores;
  const sign = score === null ? '✕' : signOf(score, puzzle);
  const mark = puzzle.game.markOf?.(save);
  const isLate = save.when === 'late' && (puzzle.writer?.kind ?? 'list') === 'list';
  const words = [score === null ? strings.lost : strings.scored({ score: sign })];
  if (mark) words.push(mark.spoken);
  if (isLate) words.push(strings.late);
  const onTimeKind = score === null ? 'lost' : 'won';
  return { kind: isLate ? 'late' : onTimeKind, sign, mark: mark?.sign, spoken: words.join(', ') };
}
