// Proves that every ladder can be climbed and shown: at launch, and after each dated change.
import { isoDate } from '../../../src/engine/calendar.js';
import { toDailyTargets, toFixedTarget } from '../../../src/games/ladder/ladders.js';
import { HIGHEST_PAR, isFittingPar, LOWEST_PAR } from '../../../src/games/ladder/launch-starts.js';
import { Routes } from '../../../src/games/ladder/routes.js';
import { usualStarts } from '../../../src/games/ladder/starts.js';
import { vocabularyOn, type LadderWords } from '../../../src/games/ladder/words.js';
import { counted } from '../command.js';
import { unfairAmong } from '../ladder/fairness.js';
import { seasonsOf, targetOf } from '../ladder/sources.js';
import type { Sources } from '../lists.js';
import { ladderWords } from '../pack.js';

const COARSE = 'is in coarse.txt, so it may not be shown';

const routesOn = (words: LadderWords, day: number): Routes =>
  new Routes(words.target, vocabularyOn(words, day));

/** Why a word makes a poor start, if it does. */
function flawOf(word: string, routes: Routes, words: LadderWords): string | undefined {
  const par = routes.pars.get(word);
  if (words.coarse.includes(word)) return COARSE;
  if (par === undefined) return 'cannot reach the target';
  if (!isFittingPar(par)) return `has par ${par}, outside ${LOWEST_PAR} to ${HIGHEST_PAR}`;
  return routes.isClean(word) ? undefined : 'has no shortest route that is free of coarse words';
}

const ascending = (days: readonly number[]): number[] => [...new Set(days)].sort((a, b) => a - b);

/** The days on which the words, or the usual target's starts, change. */
const changeDays = ({ lexicon, seasons, replacements }: LadderWords): number[] =>
  ascending([
    ...lexicon.changes.map(({ day }) => day),
    ...seasons.map(({ from }) => from),
    ...replacements.map(([day]) => day),
  ]);

/** A start that is replaced is forgiven its flaws, since its past days cannot change. */
const isReplaced = ({ replacements }: LadderWords, start: string): boolean =>
  replacements.some(([, old]) => old === start);

function launchFaults(sources: Sources, words: LadderWords): string[] {
  const routes = routesOn(words, -Infinity);
  const starts = sources.rows('starts.tsv').filter(([word]) => word !== words.target);
  return starts.flatMap(([word, listed]) => {
    const par = routes.pars.get(word);
    if (par !== undefined && par !== Number(listed)) {
      return `starts.tsv: “${word}” is listed with par ${listed}, but its par is ${par}.`;
    }
    const flaw = isReplaced(words, word) ? undefined : flawOf(word, routes, words);
    return flaw ? `starts.tsv: “${word}” ${flaw}.` : [];
  });
}

/** A start that a new word makes too easy still plays, so only a new start must be flawless. */
function usualFaults(words: LadderWords, day: number): string[] {
  const routes = routesOn(words, day);
  const incoming = words.replacements.filter(([from]) => from === day).map(([, , word]) => word);

  function faultOf(word: string): string | undefined {
    const isExcused = isReplaced(words, word);
    if (incoming.includes(word) && !isExcused) return flawOf(word, routes, words);
    if (words.coarse.includes(word) && !isExcused) return COARSE;
    const hasRoute = isExcused ? routes.pars.has(word) : routes.hasCleanRoute(word);
    return hasRoute ? undefined : 'has no route that can be shown. Replace it from the same day';
  }

  return usualStarts(words, day).order.flatMap((word) => {
    const fault = faultOf(word);
    return fault ? `changes.tsv: from ${isoDate(day)}, the start “${word}” ${fault}.` : [];
  });
}

function dailyFaults(sources: Sources, words: LadderWords): string[] {
  const seasons = seasonsOf(sources, 'daily');
  if (!seasons.length) return [];
  const days = ascending([
    ...words.lexicon.changes.map(({ day }) => day),
    ...seasons.map(({ from }) => from),
  ]);
  return days.flatMap((day) => {
    const { round, accepts, routesTo } = toDailyTargets(seasons, words, day);
    // Nearly all words are joined up, so one search proves most ladders.
    const hub = routesTo(round[0].target);
    const isNewest = day === days.at(-1);
    const broken = round.filter(({ start, target }) => {
      const ends = [start, target];
      if (!ends.every(accepts)) return true;
      if (isNewest && ends.some((word) => words.coarse.includes(word))) return true;
      return !ends.every((word) => hub.pars.has(word)) && !routesTo(target).pars.has(start);
    });
    return broken.map(
      ({ start, target }) =>
        `ladders.tsv: from ${isoDate(day)}, “${start}” to “${target}” cannot be climbed or ` +
        'shown. Plan a new season with npm run words:ladders.',
    );
  });
}

export function ladderFaults(sources: Sources): string[] {
  const targets = sources.rows('starts.tsv').filter(([, par]) => par === '0');
  if (targets.length !== 1) return ['starts.tsv: needs exactly one row with par 0, the target.'];
  const target = targetOf(sources)!;
  if (!sources.words('allowed-4.txt').includes(target)) {
    return [`starts.tsv: the target “${target}” is not an accepted word.`];
  }
  const words = ladderWords(sources);
  return [
    ...launchFaults(sources, words),
    ...changeDays(words).flatMap((day) => usualFaults(words, day)),
    ...dailyFaults(sources, words),
  ];
}

/** What the dated changes do to the ladders that were planned last. None of it stops a game. */
export function ladderNotes(sources: Sources): string[] {
  const words = ladderWords(sources);
  const day = changeDays(words).at(-1);
  if (day === undefined) return [];
  const ladders = toFixedTarget(words.target, words, day);
  const planned = routesOn(words, words.seasons.at(-1)?.from ?? -Infinity).pars;
  const { pars } = ladders.routesTo(words.target);
  const moved = ladders.round.filter(({ start }) => planned.get(start) !== pars.get(start));
  const unfair = unfairAmong(ladders);
  const date = isoDate(day);
  const notes: string[] = [];
  if (moved.length) {
    notes.push(`From ${date}, par changes for ${counted(moved.length, 'ladder start')}.`);
  }
  if (unfair.length) {
    notes.push(
      `From ${date}, par needs an obscure word for ${counted(unfair.length, 'ladder start')}. ` +
        `Run npm run words:ladders -- --lang ${sources.lang} --from ${date}`,
    );
  }
  return notes;
}
