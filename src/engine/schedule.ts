// Which word falls on which day, in a way that later edits cannot disturb.
import { wrap } from './calendar.js';
import { unpack } from './lexicon.js';
import { shuffle } from './random.js';

/** An edit that holds from one turn on: new words, fewer words, or one word in another's place. */
export type Amendment<Words = string[]> =
  | { turn: number; add: Words }
  | { turn: number; remove: string[] }
  | { turn: number; replace: string; with: string };

export interface Schedule {
  /** The words at launch, sorted. Frozen. */
  launch: readonly string[];
  seed: number;
  /** Oldest first. */
  amendments: readonly Amendment[];
}

/** A schedule as it is shipped: its launch words and additions are packed. */
export interface PackedSchedule {
  launch: string;
  seed: number;
  amendments: Amendment<string>[];
}

export const unpackSchedule = ({ launch, seed, amendments }: PackedSchedule): Schedule => ({
  launch: unpack(launch),
  seed,
  amendments: amendments.map((amendment) =>
    'add' in amendment ? { turn: amendment.turn, add: unpack(amendment.add) } : amendment,
  ),
});

/** The words in playing order. They are played over and over, beginning on turn `first`. */
interface Round {
  order: string[];
  first: number;
}

/** Cuts a round at a turn. That turn's word is the first of those `waiting`. */
function cut({ order, first }: Round, turn: number): { played: string[]; waiting: string[] } {
  const place = wrap(turn - first, order.length);
  return { played: order.slice(0, place), waiting: order.slice(place) };
}

function amended(round: Round, amendment: Amendment, seed: number): Round {
  const { turn } = amendment;
  const { played, waiting } = cut(round, turn);
  if ('add' in amendment) {
    // New words join the end of the round under way, so that nothing recent comes back early.
    const added = shuffle(amendment.add, seed + turn);
    return { order: [...waiting, ...added, ...played], first: turn };
  }
  if ('remove' in amendment) {
    const stays = (word: string): boolean => !amendment.remove.includes(word);
    return { order: round.order.filter(stays), first: turn - played.filter(stays).length };
  }
  const order = round.order.map((word) => (word === amendment.replace ? amendment.with : word));
  return { order, first: round.first };
}

/** The words in force on a turn, in playing order, that turn's own first. */
export function answersFrom({ launch, seed, amendments }: Schedule, turn: number): string[] {
  let round: Round = { order: shuffle(launch, seed), first: 0 };
  for (const amendment of amendments) {
    if (amendment.turn <= turn) round = amended(round, amendment, seed);
  }
  const { played, waiting } = cut(round, turn);
  return [...waiting, ...played];
}
