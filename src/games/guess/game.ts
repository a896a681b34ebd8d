// Sets Five Letters up: the ordinary daily game here, and any other list by way of an extra.
import type { Choice, Game, GameModule, Offer, Setup } from '../../engine/game.js';
import type { Definition, Lexicon } from '../../engine/lexicon.js';
import type { Sentences } from './en.js';
import { listOf, type List } from './list-source.js';
import { presenter } from './presenter.js';
import { GIVE_UP, rules, type Board, type Refusal } from './rules.js';
import { shardOf, type PackedList } from './words.js';

const isWriters = ({ words, wordsSrc }: Choice): boolean => !!(words || wordsSrc);

/** The extra that gives the list, if a choice asks for another than the ordinary one. */
function extraFor(choice: Choice): 'challenge' | 'list' | 'editions' | undefined {
  if (choice.challenge) return 'challenge';
  if (isWriters(choice)) return 'list';
  return choice.edition ? 'editions' : undefined;
}

async function chosenList(setup: Setup, ordinary: List): Promise<List> {
  const name = extraFor(setup.choice);
  if (!name) return ordinary;
  const extra = await setup.load(name);
  return extra(setup, ordinary);
}

function offers(strings: Sentences, choice: Choice): Offer[] {
  const editions = isWriters(choice) ? [] : Object.entries(strings.editions);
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
    const list = await chosenList(setup, ordinary);
    const definitions: Partial<Record<string, Definition>> = {};

    /** A writer's own definition wins over ours, which in turn gives way to the writer's clue. */
    function define(word: string): Definition | undefined {
      const own = list.define?.(word);
      if (own?.meaning || list.row?.clue) return own;
      return definitions[word] ?? own;
    }

    return {
      ...list,
      ...rules(list),
      ...presenter(strings, list, define),
      hasHardMode: true,
      giveUp: GIVE_UP,
      proof: () => ({}),
      offers: () => offers(strings, choice),
      warmUp: ({ answer }) => (answer.length === 5 ? packed.decode?.() : undefined),

      async prepare({ answer }) {
        const lookUp = await load(`definitions-${shardOf(answer)}`);
        definitions[answer] = lookUp(answer);
        await load('review');
      },

      review(board, { hard }) {
        const { length } = board.answer;
        const pool = list.pool(length);
        if (!pool.length || !board.guesses.length) return undefined;
        return async () => {
          const review = await load('review');
          return review(board, pool, hard, ordinary.pool(length));
        };
      },
    };
  },
});
