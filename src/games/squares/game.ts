// Sets Five Squares up for a day, and writes the notes under its result.
import type { Game, GameModule } from '../../engine/game.js';
import { wordsOn, type Lexicon } from '../../engine/lexicon.js';
import { boardAfter } from '../../engine/player.js';
import { AWAITS_WORDS } from '../../engine/rulebook.js';
import { finishesOf, firstAndBestOf, type Finish, type Save } from '../../engine/save.js';
import type { Note, Notes } from '../../engine/view.js';
import { dealOn } from './deal.js';
import type { Sentences } from '../../generated/sentences/en/squares.js';
import manifest from './manifest.js';
import { gridOf, presenter } from './presenter.js';
import { rules, type Board, type Refusal } from './rules.js';
import { findWords, pointsOf, SIZE } from './scoring.js';
import { bestGrid } from './search.js';
import { firstAndBest } from './statistics.js';
import { DaysWords, rankAmong, type SquaresWords } from './words.js';
import { wordsOfTheDay } from './words-of-the-day.js';

export default (sentences: Sentences, shipped: SquaresWords): GameModule => {
  const { coarse, frequencies } = shipped;
  /** By the letters dealt: a replay or a second widget need not search again. */
  const found = new Map<string, string[]>();

  function* bestFound(strings: Sentences, all: readonly Lexicon[], day: number): Notes {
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
    const heading = strings.bestFound({ score: pointsOf(findWords(letters, rank)) });
    yield {
      heading,
      grid: gridOf(strings, letters, rank),
      lines: [strings.letters({ letters: [...dealt.toUpperCase()].join(' ') })],
    };
  }

  return {
    async open({ day, lang, load, peek, reworded, timeZone }): Promise<Game<Board, Refusal>> {
      const strings = reworded('squares', sentences);
      const words = new DaysWords(shipped, day);
      const { rank } = words;
      const rulebook = rules(frequencies, rank);
      const help =
        timeZone === manifest.timeZone ? [...strings.help, strings.ukMidnight] : strings.help;
      const shown = presenter(strings, rank, help);

      async function loadWords(): Promise<void> {
        words.addFiveLetters((await load(`words-5-${lang!}`)).lexicon.packed);
      }

      const needsWords = ({ moves }: Board): boolean => moves.length >= SIZE && !words.isComplete;

      /** Empty until their lists have loaded. */
      function todaysWords(): Note {
        const lists = peek(`rare-${lang!}`);
        if (!lists) return {};
        return { heading: strings.wordsOfTheDay, definitions: wordsOfTheDay(lists, day) };
      }

      function attemptNote(save: Save, finish: Finish, best: Finish): Note | undefined {
        const board = boardAfter(rulebook, save.deal, finish.moves);
        if (!board) return undefined;
        const firstName = finish === best ? strings.grids.firstAndBest : strings.grids.first;
        const name = finish.attempt === 1 ? firstName : strings.grids.best;
        return {
          heading: strings.gridHeading({ name, score: finish.score }),
          grid: gridOf(strings, board.letters, rank),
          shared: shown.share(board, { ...save, attempt: finish.attempt }),
        };
      }

      /** The grids that a replay has taken off the board. */
      async function earlierGrids(save: Save): Promise<Note[]> {
        await loadWords();
        const finishes = firstAndBestOf(finishesOf(save));
        const notes = finishes.map((finish) => attemptNote(save, finish, finishes.at(-1)!) ?? []);
        return [...notes.flat(), todaysWords()];
      }

      return {
        ...rulebook,
        ...shown,
        optionalRules: [],
        proof: ({ moves }) => ({ moves }),
        loadWords,
        needsWords,

        press(board, draft, input, inForce) {
          const step = rulebook.press(board, draft, input, inForce);
          const next = step && 'move' in step && rulebook.apply(board, step.move!);
          return next && needsWords(next) ? AWAITS_WORDS : step;
        },

        async loadEnding() {
          await load(`rare-${lang!}`);
        },

        *resultNotes(_board, { scores }, yesterday) {
          yield { figures: firstAndBest(strings, scores) };
          yield todaysWords();
          if (yesterday !== undefined) yield* bestFound(strings, words.lexicons, yesterday);
        },

        offers(_board, save) {
          if (!save.earlier?.length) return [];
          const notes = (): Promise<Note[]> => earlierGrids(save);
          return [{ label: strings.earlier, places: ['board', 'result'], panel: 'earlier', notes }];
        },
      };
    },
  };
};
