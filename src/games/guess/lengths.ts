// Accepted guesses for answers of any length, which publishers' lists and challenges need.
import type { Setup } from '../../engine/game.js';
import { listOf, type List } from './words.js';

/** The lengths that have a list besides five. At any other length, any letters are accepted. */
const OTHER_LENGTHS = [4, 6] as const;

/** The ordinary list, widened to the lengths of some answers. Those answers are always accepted. */
export async function widen(
  ordinary: List,
  answers: readonly string[],
  { load, day }: Setup,
): Promise<List> {
  const lists: Record<number, List | undefined> = { 5: ordinary };
  const needed = OTHER_LENGTHS.filter((length) => answers.some((word) => word.length === length));
  await Promise.all(
    needed.map(async (length) => (lists[length] = listOf(await load(`words-${length}`), day))),
  );
  return {
    ...ordinary,
    accepts: (word) => answers.includes(word) || (lists[word.length]?.accepts(word) ?? true),
    pool: (length) => lists[length]?.pool(length) ?? [],
  };
}
