// All that a ladder needs to know about the way to one target, with the words of one day.
import { wrap } from '../../engine/calendar.js';
import { select, wordsOn, type Lexicon } from '../../engine/lexicon.js';
import { bestRoute, distancesTo, neighboursAmong, type Distances } from './graph.js';
import { arrange, chooseStarts, withStandIns } from './starts.js';

/** A language's four-letter words. The subsets are of the words at launch, for `select`. */
export interface LadderWords {
  lexicon: Lexicon;
  /** The usual target, and its frozen starts. */
  target: string;
  starts: string;
  /** Starts that give way to another word from a day on. */
  replacements: [day: number, start: string, replacement: string][];
  familiar: string;
  coarse: string[];
  /** A character for each word at launch: its code, less 35, is the word's log frequency. */
  weights: string;
}

export interface LadderIndex {
  target: string;
  /** In playing order. */
  starts: string[];
  startOn(day: number): string;
  accepts(word: string): boolean;
  /** Over all accepted words. */
  pars: Distances;
  /** The best way on from a word, never through a coarse one. */
  route(from: string): string[] | undefined;
  /** The words one move from the target, but for coarse ones. */
  approaches: string[];
}

export function buildIndex(packed: LadderWords, target: string, day: number): LadderIndex {
  const { lexicon } = packed;
  const launch = wordsOn(lexicon, -Infinity);
  const changed = lexicon.changes.some(([from]) => from <= day);
  const words = changed ? wordsOn(lexicon, day) : launch;
  const neighbours = neighboursAmong(words);
  const pars = distancesTo(target, neighbours);
  const coarse = new Set(packed.coarse);
  let detoured: Distances | undefined;
  const clean = (): Distances =>
    (detoured ??= distancesTo(target, neighbours, (word) => !coarse.has(word)));

  // Starts come from the words at launch, so that a new word can shorten a ladder but never reorders the days.
  const launchNeighbours = changed ? neighboursAmong(launch) : neighbours;
  const launchPars = changed ? distancesTo(target, launchNeighbours) : pars;
  const usual = target === packed.target;
  const chosen = usual
    ? select(launch, packed.starts)
    : chooseStarts(target, launchNeighbours, launchPars, new Set(select(launch, packed.familiar)));
  const replaced = (start: string): string =>
    packed.replacements.reduce(
      (word, [from, old, next]) => (usual && from <= day && word === old ? next : word),
      start,
    );
  // Par must be within reach without a coarse word. For the usual target, `words:check` has proved that already.
  const fits = (start: string): boolean =>
    pars.has(start) && (usual || clean().get(start) === pars.get(start));
  const starts = withStandIns(arrange(chosen, target, launchPars).map(replaced), fits);

  const weight = (word: string): number =>
    packed.weights.charCodeAt(launch.indexOf(word)) - 35 || 0;
  return {
    target,
    starts,
    startOn: (turn) => starts[wrap(turn, starts.length)],
    accepts: (word) => words.includes(word),
    pars,
    route: (from) => bestRoute(from, neighbours, clean(), weight),
    approaches: neighbours(target)
      .filter((word) => !coarse.has(word))
      .sort(),
  };
}
