// Which word starts each day's ladder to a fixed target. Released days rest on this file: its
// results may not change.
import { timesOver } from '../../engine/view.js';
import { select, wordsOn } from '../../engine/lexicon.js';
import { hash, shuffle } from '../../engine/random.js';
import { distancesTo, neighboursAmong } from './graph.js';
import {
  arrange,
  chooseStarts,
  FEWEST_STARTS,
  isFittingPar,
  withStandIns,
} from './launch-starts.js';
import type { Routes } from './routes.js';
import { byWeekday, seasonOn, WEEK, weekdayOf, wordsIn } from './seasons.js';
import { everyWord, type LadderWords } from './words.js';

/** Starts in playing order. They are played over and over, beginning on day `first`. */
export interface Starts {
  order: string[];
  first: number;
}

const selected = ({ lexicon }: LadderWords, selection: string): string[] =>
  select(everyWord(lexicon), selection).sort();

/** Chosen with the words of the launch, so that a new word never reorders the days. */
function launchStarts(words: LadderWords, target: string): string[] {
  const neighbours = neighboursAmong(wordsOn(words.lexicon, -Infinity));
  const pars = distancesTo(target, neighbours);
  const chosen =
    target === words.target
      ? selected(words, words.starts)
      : chooseStarts(target, neighbours, pars, new Set(selected(words, words.familiar)));
  return arrange(chosen, target, pars);
}

/** The usual target's starts on a day. `words:check` has proved that each has a route. */
export function usualStarts(words: LadderWords, day: number): Starts {
  const season = seasonOn(words.seasons, day);
  let order = season ? wordsIn(season.starts) : launchStarts(words, words.target);
  for (const [from, old, replacement] of words.replacements) {
    if (from <= day) order = order.map((start) => (start === old ? replacement : start));
  }
  return { order, first: season?.from ?? 0 };
}

/** The familiar words that ordinary words solve at par, in weeks that run from easy to hard. */
function fairStarts(words: LadderWords, routes: Routes): Starts {
  const { target, pars } = routes;
  const fair = selected(words, words.familiar).filter(
    (word) => isFittingPar(pars.get(word)) && routes.isFair(word),
  );
  const easiestFirst = shuffle(fair, hash(target)).sort((a, b) => pars.get(a)! - pars.get(b)!);
  const groups = byWeekday(easiestFirst).map((group, weekday) => shuffle(group, weekday));
  const order = timesOver(
    groups[0].length * WEEK,
    (day) => groups[weekdayOf(day)][Math.floor(day / WEEK)],
  );
  return { order, first: 0 };
}

/** A publisher's target turns fair with the usual one, unless too few ordinary words lead to it. */
function otherStarts(words: LadderWords, routes: Routes, day: number): Starts {
  if (seasonOn(words.seasons, day)) {
    const fair = fairStarts(words, routes);
    if (fair.order.length >= FEWEST_STARTS) return fair;
  }
  const order = withStandIns(launchStarts(words, routes.target), (start) => routes.isClean(start));
  return { order, first: 0 };
}

/** The starts in force on a day. `routes` are those of the same day. */
export const startsTo = (routes: Routes, words: LadderWords, day: number): Starts =>
  routes.target === words.target ? usualStarts(words, day) : otherStarts(words, routes, day);
