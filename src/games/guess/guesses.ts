// Which guesses count as words. Their list arrives after the board is drawn.
import { isLoadError } from '../../engine/extras.js';
import type { Setup } from '../../engine/game.js';
import { isAmongPacked } from '../../engine/lexicon.js';
import type { Answers } from './answers.js';

type Accepts = (word: string) => boolean;

/**
 * How the guesses at one answer are checked. `any` is where we have no list, `lost` where the list
 * will never come, and `awaited` while it still may.
 */
export type Check = Accepts | 'any' | 'lost' | 'awaited';

const LISTED_LENGTHS = [3, 4, 5, 6] as const;

function setsByLength(words: string[]): Map<number, Set<string>> {
  const sets = new Map<number, Set<string>>();
  for (const word of words)
    sets.set(word.length, (sets.get(word.length) ?? new Set<string>()).add(word));
  return sets;
}

export class Guesses {
  #writersList?: Map<number, Set<string>>;
  #isListLost = false;

  constructor(
    private readonly setup: Setup,
    private readonly answers: Answers,
  ) {}

  checkFor(answer: string): Check {
    if (this.#isListLost) return 'lost';
    const listed = this.#listFor(answer);
    if (typeof listed === 'string') return listed;
    // A friend's word that we do not list may be a name, so other names must be free to try.
    if (this.answers.challenge && !listed(answer)) return 'any';
    return (word) => listed(word) || !!this.answers.issueOf?.(word);
  }

  async load(answer: string): Promise<void> {
    const { writers, load, inSlices } = this.setup;
    const name = this.#extraFor(answer);
    try {
      if (typeof writers?.guesses === 'function') {
        this.#writersList ??= setsByLength(await writers.guesses());
      } else if (name) {
        const words = await load(name);
        await inSlices(words.decode?.() ?? []);
      }
    } catch (error) {
      const mayCome = isLoadError(error) && !error.isMissing;
      // Everyone plays our own words by the same rules, so those never go unchecked.
      if (mayCome || !(writers || this.answers.challenge)) throw error;
      this.#isListLost = true;
    }
  }

  #listFor(answer: string): Accepts | 'any' | 'awaited' {
    if (typeof this.setup.writers?.guesses === 'function') {
      const byLength = this.#writersList;
      if (!byLength) return 'awaited';
      const words = byLength.get(answer.length);
      // With no word of this length, nothing but the answer could ever be entered.
      return words ? (word) => words.has(word) : 'any';
    }
    const name = this.#extraFor(answer);
    if (!name) return 'any';
    const words = this.setup.peek(name);
    return words ? (word) => isAmongPacked(words.lexicon.packed, word) : 'awaited';
  }

  /** The extra with our words of an answer's length. No list of ours has phrases. */
  #extraFor(answer: string): `words-${3 | 4 | 5 | 6}-${NonNullable<Setup['lang']>}` | undefined {
    const { lang, writers } = this.setup;
    const length = LISTED_LENGTHS.find((listed) => listed === answer.length);
    const isUnchecked = writers?.guesses === 'any' || isPhrase(this.answers, answer);
    return lang && length && !isUnchecked ? `words-${length}-${lang}` : undefined;
  }
}

export const isPhrase = (answers: Answers, answer: string): boolean =>
  Object.keys(answers.issueOf?.(answer)?.gaps ?? {}).length > 0;
