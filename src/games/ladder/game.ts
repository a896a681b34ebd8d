// Sets Five Ladder up for a target.
import { fold } from '../../engine/fold.js';
import type { Game, GameModule } from '../../engine/game.js';
import { wordsOn } from '../../engine/lexicon.js';
import { buildIndex, type LadderIndex, type LadderWords } from './ladder-index.js';
import type { Sentences } from './en.js';
import { presenter } from './presenter.js';
import { rules, type Board, type Refusal } from './rules.js';
import { FEWEST_STARTS } from './starts.js';

/** The latest index of each list, so that practice and a second widget need not search again. */
const latest = new WeakMap<LadderWords, { day: number; ladderIndex: LadderIndex }>();

function indexFor(words: LadderWords, target: string, day: number): LadderIndex {
  const kept = latest.get(words);
  if (kept?.day !== day || kept.ladderIndex.target !== target)
    latest.set(words, { day, ladderIndex: buildIndex(words, target, day) });
  return latest.get(words)!.ladderIndex;
}

export default (strings: Sentences, words: LadderWords): GameModule => ({
  next: strings.next,

  async open({ choice, day }): Promise<Game<Board, Refusal>> {
    const target = fold(choice.target?.trim() ?? '') || words.target;
    if (!wordsOn(words.lexicon, day).includes(target))
      throw new Error(strings.unlisted(choice.target!.slice(0, 40)));
    const ladderIndex = indexFor(words, target, day);
    if (new Set(ladderIndex.starts).size < FEWEST_STARTS)
      throw new Error(strings.unreachable(target.toUpperCase()));

    const changeDays = [...words.lexicon.changes, ...words.replacements].map(([from]) => from);
    const indexOn = (other: number): LadderIndex =>
      changeDays.some((from) => from > other !== from > day)
        ? buildIndex(words, target, other)
        : ladderIndex;
    return {
      ...rules(ladderIndex),
      ...presenter(strings, ladderIndex, indexOn),
      edition:
        target === words.target
          ? undefined
          : { id: target, series: `to-${target}`, label: target.toUpperCase() },
      proof: ({ hints }) => (hints ? undefined : {}),
    };
  },
});
