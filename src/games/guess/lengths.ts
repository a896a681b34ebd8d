// Accepted guesses for answers of any length, which writers' lists and challenges need.
import type { Setup } from '../../engine/game.js';
import { isAmongPacked } from '../../engine/lexicon.js';
import { listOf, type List } from './list-source.js';

type Words = Pick<List, 'accepts' | 'pool'>;

interface ListOfAnyLength extends List {
  /** Whether a word is in our own list of its length. */
  isListed(word: string): boolean;
}

/** Our words of one length. There are no answers of three letters, and no list above six. */
async function wordsOfLength(
  length: number,
  ordinary: List,
  setup: Setup,
): Promise<Words | undefined> {
  if (length === 5) return ordinary;
  if (length === 4 || length === 6) return listOf(await setup.load(`words-${length}`), setup.day);
  if (length !== 3) return undefined;
  const { packed } = await setup.words(3);
  return { accepts: (word) => isAmongPacked(packed, word), pool: () => [] };
}

/** A list that accepts some answers, and our words of the same lengths as they have. */
export async function acceptingAnswers(
  ordinary: List,
  answers: readonly string[],
  setup: Setup,
): Promise<ListOfAnyLength> {
  const lengths = new Set([5, ...answers.map((word) => word.length)]);
  const loads = [...lengths].map(
    async (length) => [length, await wordsOfLength(length, ordinary, setup)] as const,
  );
  const lists = new Map(await Promise.all(loads));
  return {
    ...ordinary,
    accepts: (word) => answers.includes(word) || (lists.get(word.length)?.accepts(word) ?? true),
    isListed: (word) => !!lists.get(word.length)?.accepts(word),
    takesAnyLetters: (length) => !lists.get(length),
    pool: (length) => lists.get(length)?.pool(length) ?? [],
  };
}
