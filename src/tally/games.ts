// The games whose scores must be proved by their moves.
import type { GameName } from '../games/catalogue.js';
import { SQUARES } from '../generated/tally.js';
import type { Lang } from '../languages/languages.js';
import { referee, type Referee } from './referee.js';

// The words are unpacked as the Worker starts, which has a second of CPU. A request has 10 ms.
const squares = Object.entries(SQUARES).map(([lang, words]) => [lang, referee(words)]);

export const REFEREES: Partial<Record<GameName, Record<Lang, Referee>>> = {
  squares: Object.fromEntries(squares),
};
