// Which answer falls on which day, in a way that later edits cannot disturb.
import { wrap } from './calendar.js';
import { shuffle } from './random.js';

/** An edit that holds from one turn on: new answers, or one answer in another's place. */
export type Amendment =
  { turn: number; add: string[] } | { turn: number; replace: string; with: string };

export interface Schedule {
  /** The answers at launch, sorted. Frozen. */
  launch: readonly string[];
  seed: number;
  /** Oldest first. */
  amendments: readonly Amendment[];
}

/** The answers in force on a turn, in playing order, that turn's own first. */
export function answersFrom({ launch, seed, amendments }: Schedule, turn: number): string[] {
  let order = shuffle(launch, seed);
  let first = 0;
  const rotated = (to: number): string[] => {
    const played = wrap(to - first, order.length);
    return [...order.slice(played), ...order.slice(0, played)];
  };
  for (const amendment of amendments) {
    if (amendment.turn > turn) break;
    if ('add' in amendment) {
      // New answers join the end of the round under way, so that nothing recent comes back early.
      const left = order.length - wrap(amendment.turn - first, order.length);
      order = rotated(amendment.turn);
      order.splice(left, 0, ...shuffle(amendment.add, seed + amendment.turn));
      first = amendment.turn;
    } else {
      order = order.map((word) => (word === amendment.replace ? amendment.with : word));
    }
  }
  return rotated(turn);
}
