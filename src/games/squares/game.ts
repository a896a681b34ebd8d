// Sets Five Squares up for a day, and writes the notes under its result.
import type { Game, GameModule } from '../../engine/game.js';
import { wordsOn, type Lexicon } from '../../engine/lexicon.js';
import type { Notes } from '../../engine/view.js';
import { dealOn } from './deal.js';
import type { Sentences } from './en.js';
import { gridOf, presenter } from './presenter.js';
import { rules, type Board, type Refusal } from './rules.js';
import { findWords, pointsOf } from './scoring.js';
import { bestGrid } from './search.js';
import { firstAndBest } from './statistics.js';
import { rankAmong, rankOn, type SquaresWords } from './words.js';
import { wordsOfTheDay } from './words-of-the-day.js';

export default (
  strings: Sentences,
  { lexicons, fiveLetterChanges, coarse, frequencies, rare }: SquaresWords,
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
      const { packed } = await words(5);
      const all = [...lexicons, { packed, changes: fiveLetterChanges }];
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
