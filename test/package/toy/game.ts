// A toy game: type the word that is shown.
import { wrap } from '../../engine/calendar.js';
import type { Game, GameModule } from '../../engine/game.js';
import { unpack } from '../../engine/lexicon.js';
import { edit } from '../../engine/rulebook.js';
import { cellsOf } from '../../engine/view.js';
import type { Sentences } from '../../generated/sentences/echo.js';

interface Board {
  word: string;
  isCopied: boolean;
}

export default (strings: Sentences): GameModule => ({
  async open(setup): Promise<Game<Board>> {
    const words = unpack((await setup.load(`words-4-${setup.lang!}`)).lexicon.packed);
    const notes = [{ lines: [strings.copy] }];
    return {
      next: strings.next,
      optionalRules: [],
      offers: () => [],
      deal: (day) => words[wrap(day, words.length)],
      start: (word) => (/^[a-z]{4}$/.test(word) ? { word, isCopied: false } : undefined),
      press({ word }, draft, input) {
        if (input !== 'enter') return edit(draft, input, 4);
        return draft === word ? { move: word, draft: '' } : { reason: 'wrong' };
      },
      apply: ({ word }, move) => (move === word ? { word, isCopied: true } : undefined),
      result: ({ isCopied }) => (isCopied ? 1 : undefined),
      view: ({ word }, draft) => ({
        grid: { rows: [{ cells: cellsOf(word, 4) }, { cells: cellsOf(draft, 4) }], legend: {} },
        keys: { marks: {} },
        status: strings.copy,
      }),
      explain: () => strings.wrong,
      tell: ({ word }) => word,
      report: ({ word, isCopied }) => ({
        moves: isCopied ? [word] : [],
        marks: [],
        score: isCopied ? 1 : undefined,
        puzzle: { answer: word },
      }),
      share: () => ({ score: '1/1', picture: ['🟩'], sentence: '1/1' }),
      help: () => notes,
      chart: (distribution, own) => [{ label: '1', count: distribution[1] ?? 0, own: own === 1 }],
      statistics: ({ figures }) => [{ figures }],
      resultNotes: () => notes,
      proof: () => ({}),
    };
  },
});
