// What a result can be in each game.
import type { Scale as ScoreScale } from '../engine/manifest.js';
import { MANIFESTS, type GameName } from '../games/catalogue.js';
import { SQUARES } from '../generated/tally.js';
import type { Lang } from '../locales/languages.js';
import { referee, type Referee } from './referee.js';

export type { GameName };

export interface Scale extends ScoreScale {
  /** Where a score must be proved by its moves. */
  referees?: Record<Lang, Referee>;
}

// The words are unpacked as the Worker starts, which has a second of CPU time; a request has 10 ms.
const referees = Object.fromEntries(
  Object.entries(SQUARES).map(([lang, words]) => [lang, referee(words)]),
) as Record<Lang, Referee>;

const REFEREES: Partial<Record<string, Scale['referees']>> = { squares: referees };

export const GAMES = Object.fromEntries(
  Object.entries(MANIFESTS).map(([name, { scale }]) => [
    name,
    { ...scale, referees: REFEREES[name] },
  ]),
) as Record<GameName, Scale>;
