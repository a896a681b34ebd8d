// Sets Five Letters up: the ordinary daily game here, and any other list by way of an extra.
import { WEEKENDS } from '../../engine/calendar.js';
import type { Choice, Game, GameModule, Offer } from '../../engine/game.js';
import type { Definition, Lexicon } from '../../engine/lexicon.js';
import type { Sentences } from './en.js';
import { presenter } from './presenter.js';
import { rules, type Board, type Refusal } from './rules.js';
import { listOf, shardOf, type PackedList } from './words.js';

/** The extra that gives the list, if a choice asks for another than the ordinary one. */
function extraFor(choice: Choice): 'challenge' | 'list' | 'editions' | undefined {
  if (choice.challenge) return 'challenge';
  if (choice.words || choice.wordsSrc) return 'list';
  return choice.edition ? 'editions' : undefined;
}

function offers(strings: Sentences, { words, wordsSrc }: Choice, today: number): Offer[] {
  const isWeekend = WEEKENDS.day(WEEKENDS.turn(today)) === today;
  const editions =
    words || wordsSrc
      ? []
      : Object.entries(strings.editions).filter(([edition]) => isWeekend || edition !== 'weekend');
  return [
    ...editions.map(([edition, label]) => ({ label, choice: { edition, from: '' } })),
    { label: strings.challenge, panel: 'challenge-panel' },
  ];
}

export default (strings: Sentences, packed: PackedList): GameModule & { lexicon: Lexicon } => ({
  next: strings.next,
  lexicon: packed.lexicon,

  async open(setup): Promise<Game<Board, Refusal>> {
    const { choice, day, load } = setup;
    const ordinary = listOf(packed, day);
    const extra = extraFor(choice);
    const list = extra ? await (await load(extra))(setup, ordinary) : ordinary;
    const definitions: Record<string, Definition> = {};
    const define = (word: string): Definition | undefined => {
      const own = list.define?.(word);
      return own?.meaning ? own : (definitions[word] ?? own);
    };

    return {
      ...rules(list),
      ...presenter(strings, define),
      edition: list.edition,
      seriesOn: list.seriesOn,
      challenge: list.challenge,
      rhythm: list.rhythm,
      hasHardMode: true,
      proof: () => ({}),
      offers: (today) => offers(strings, choice, today),

      // Asking about any word unpacks the list.
      warmUp: ({ answer }) => void list.accepts('?'.repeat(answer.length)),

      async prepare({ answer }) {
        Object.assign(definitions, await load(`definitions-${shardOf(answer)}`));
        await load('review');
      },

      review(board, { hard }) {
        const pool = list.pool(board.answer.length);
        return pool.length ? async () => (await load('review'))(board, pool, hard) : undefined;
      },
    };
  },
});
