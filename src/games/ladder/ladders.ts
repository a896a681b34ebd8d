// A run of daily ladders, to a fixed target or a changing one, as it stands on one day.
import { wrap } from '../../engine/calendar.js';
import { Routes } from './routes.js';
import { seasonOn, wordsIn, type Ladder, type Season } from './seasons.js';
import { startsTo } from './starts.js';
import { vocabularyOn, type LadderWords } from './words.js';

export interface Ladders {
  /** Absent if it changes every day. */
  target?: string;
  /** In playing order. */
  round: Ladder[];
  /** The day on which a round begins. Rounds follow each other without end. */
  first: number;
  accepts(word: string): boolean;
  routesTo(target: string): Routes;
}

export const ladderOn = ({ round, first }: Ladders, day: number): Ladder =>
  round[wrap(day - first, round.length)];

export function toFixedTarget(target: string, words: LadderWords, day: number): Ladders {
  const vocabulary = vocabularyOn(words, day);
  const routes = new Routes(target, vocabulary);
  const { order, first } = startsTo(routes, words, day);
  return {
    target,
    round: order.map((start) => ({ start, target })),
    first,
    accepts: (word) => vocabulary.accepted.has(word),
    routesTo: () => routes,
  };
}

export function toDailyTargets(seasons: Season[], words: LadderWords, day: number): Ladders {
  const vocabulary = vocabularyOn(words, day);
  const season = seasonOn(seasons, day) ?? seasons[0];
  const targets = wordsIn(season.targets!);
  let latest: Routes | undefined;
  return {
    round: wordsIn(season.starts).map((start, index) => ({ start, target: targets[index] })),
    first: season.from,
    accepts: (word) => vocabulary.accepted.has(word),
    routesTo(target) {
      if (latest?.target !== target) latest = new Routes(target, vocabulary);
      return latest;
    },
  };
}
