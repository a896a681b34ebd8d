// What a result can be in each game.
import { GUESSES } from '../games/guess/rules.js';
import { MOST_POINTS } from '../games/squares/scoring.js';
import { SQUARES } from '../generated/tally.js';
import type { Lang } from '../locales/languages.js';
import { referee, type Referee } from './referee.js';

/** A ladder can wander for ever, but a row of counts must stay small. */
const MOST_OVER_PAR = 200;

export interface Scale {
  lowest: number;
  highest: number;
  /** Higher scores are better, and there are no losses. */
  forPoints?: boolean;
  /** Where a score must be proved by its moves. */
  referees?: Record<Lang, Referee>;
}

// The words are unpacked as the Worker starts, which has a second of CPU time; a request has 10 ms.
const referees = Object.fromEntries(
  Object.entries(SQUARES).map(([lang, words]) => [lang, referee(words)]),
) as Record<Lang, Referee>;

export type GameName = 'guess' | 'ladder' | 'squares';

export const GAMES: Record<GameName, Scale> = {
  guess: { lowest: 1, highest: GUESSES },
  ladder: { lowest: 0, highest: MOST_OVER_PAR },
  squares: { lowest: 0, highest: MOST_POINTS, forPoints: true, referees },
};
