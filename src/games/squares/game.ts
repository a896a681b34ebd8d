// Sets Five Squares up for a day, and writes the notes under its result.
import { wrap } from '../../engine/calendar.js';
import type { Game, GameModule } from '../../engine/game.js';
import { readDefinitions, wordsOn, type Definition, type Lexicon } from '../../engine/lexicon.js';
import { shuffle } from '../../engine/random.js';
import type { Notes } from '../../engine/view.js';
import { dealOn } from './deal.js';
import type { Sentences } from './en.js';
import { gridOf, presenter } from './presenter.js';
import { rules, type Board, type Refusal } from './rules.js';
import { findWords, pointsOf } from './scoring.js';
import { bestGrid } from './search.js';
import { firstAndBest } from './statistics.js';
import { rankAmong, rankOn, type SquaresWords } from './words.js';

export const wordsOfTheDay = (tables: readonly string[], day: number): Definition[] =>
  tables.map((table, seed) => {
    const words = shuffle(Object.values(readDefinitions(table)), seed);
    return words[wrap(day, words.length)];
  });

export default (
  strings: Sentences,
  { lexicons, coarse, frequencies, rare }: SquaresWords,
): GameModule => {
  /** By the letters dealt: a replay or a second widget need not search again. */
  const found = new Map<string, string[]>();

  function* bestFound(all: Lexicon[], day: number): Notes {
    let words: string[] = [];
    for (const lexicon of all) {
      words = words.concat(wordsOn(lexicon, day));
      yield;
    }
    const rank = rankAmong(words, coarse);
    yield;
    const dealt = dealOn(day, frequencies);
    const shunned = new Set(coarse);
    const letters =
      found.get(dealt) ??
      (yield* bestGrid(
        dealt,
        words.filter((word) => !shunned.has(word)),
        coarse,
      ));
    found.set(dealt, letters);
    const heading = strings.bestFound(pointsOf(findWords(letters, rank)));
    yield {
      heading,
      grid: gridOf(strings, letters, rank),
      lines: [strings.letters([...dealt.toUpperCase()])],
    };
  }

  return {
    next: strings.next,

    async open({ day, words }): Promise<Game<Board, Refusal>> {
      const all = [...lexicons, await words(5)];
      const { rank } = rankOn(all, coarse, day);
      return {
        ...rules(frequencies, rank),
        ...presenter(strings, rank),

        proof: ({ moves }) => ({ moves }),
        *resultNotes(_board, { scores }, yesterday) {
          yield { figures: firstAndBest(strings, scores) };
          yield { heading: strings.wordsOfTheDay, definitions: wordsOfTheDay(rare, day) };
          if (yesterday !== undefined) yield* bestFound(all, yesterday);
        },
      };
    },
  };
};
