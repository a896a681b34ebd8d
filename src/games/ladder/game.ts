// Sets Five Ladder up for a day: to the usual target, to a publisher's, or to a new one each day.
import { fold } from '../../engine/fold.js';
import type { Edition, Game, GameModule, Offer, Setup } from '../../engine/game.js';
import { wordsOn } from '../../engine/lexicon.js';
import type { Lang } from '../../languages/languages.js';
import { type Board } from './board.js';
import type { Context } from './context.js';
import type { Sentences } from '../../generated/sentences/en/ladder.js';
import { toDailyTargets, toFixedTarget, type Ladders } from './ladders.js';
import { FEWEST_STARTS } from './launch-starts.js';
import { presenter } from './presenter.js';
import { rules, type Refusal } from './rules.js';
import type { Season } from './seasons.js';
import { spellingFrom } from './spelling.js';
import type { LadderWords } from './words.js';

declare module '../../engine/extras.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds a name for each language.
  interface Extras extends Record<`ladder-daily-${Lang}`, { seasons: Season[] }> {}
}

/** The value of `target` that asks for a new one each day. With five letters, it is no target. */
const DAILY = 'daily';

export default (sentences: Sentences, words: LadderWords): GameModule => {
  const spelling = spellingFrom(words.spellings);
  /** The latest ones to a fixed target, so that practice and a second widget search only once. */
  let latest: { day: number; ladders: Ladders } | undefined;

  function fixedLadders(target: string, { day, badValue }: Setup): Ladders {
    if (latest?.day === day && latest.ladders.target === target) return latest.ladders;
    if (!wordsOn(words.lexicon, day).includes(target)) {
      throw badValue('target', `a listed four-letter word, not “${target.slice(0, 40)}”`);
    }
    const ladders = toFixedTarget(target, words, day);
    if (new Set(ladders.round.map(({ start }) => start)).size < FEWEST_STARTS) {
      throw badValue(
        'target',
        `a more connected word: too few lead to ${spelling.capitals(target)}`,
      );
    }
    latest = { day, ladders };
    return ladders;
  }

  /** Whether the words or the starts change between two days, the earlier one first. */
  function changesBetween(earlier: number, later: number): boolean {
    const days = [
      ...words.lexicon.changes.map(({ day }) => day),
      ...words.seasons.map(({ from }) => from),
      ...words.replacements.map(([day]) => day),
    ];
    return days.some((day) => day > earlier && day <= later);
  }

  /** The ladders of the day that is wanted, and a way to get those of an earlier day. */
  async function openLadders(
    target: string,
    setup: Setup,
  ): Promise<Pick<Context, 'ladders' | 'laddersOn'>> {
    if (target === DAILY) {
      const { seasons } = await setup.load(`ladder-daily-${setup.lang!}`);
      const laddersOn = (day: number): Ladders => toDailyTargets(seasons, words, day);
      return { ladders: laddersOn(setup.day), laddersOn };
    }
    const ladders = fixedLadders(target, setup);
    const laddersOn = (day: number): Ladders =>
      changesBetween(day, setup.day) ? toFixedTarget(target, words, day) : ladders;
    return { ladders, laddersOn };
  }

  function editionOf(target: string, strings: Sentences): Edition | undefined {
    if (target === words.target) return undefined;
    const label = target === DAILY ? strings.daily : spelling.capitals(target);
    return { id: target, series: `to-${target}`, label };
  }

  return {
    async open(setup): Promise<Game<Board, Refusal>> {
      const strings = setup.reworded('ladder', sentences);
      const showsApproaches = setup.lang === 'fr';
      const target = fold(setup.choice.target?.trim() ?? '') || words.target;
      const { ladders, laddersOn } = await openLadders(target, setup);
      const offerDaily: Offer = {
        label: strings.offerDaily,
        places: ['menu'],
        choice: { target: DAILY },
      };
      return {
        ...rules(ladders),
        ...presenter({ strings, spelling, showsApproaches, ladders, laddersOn }),
        edition: editionOf(target, strings),
        optionalRules: [],
        proof: ({ hints }) => (hints ? undefined : {}),
        offers: () => (target === DAILY ? [] : [offerDaily]),
      };
    },
  };
};
