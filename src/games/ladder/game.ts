// Sets Five Ladder up for a target.
import { fold } from '../../engine/fold.js';
import type { Game, GameModule } from '../../engine/game.js';
import { wordsOn } from '../../engine/lexicon.js';
import { atlasOf, type Atlas, type LadderWords } from './atlas.js';
import type { Sentences } from './en.js';
import { presenter } from './presenter.js';
import { rules, type Board, type Refusal } from './rules.js';
import { FEWEST_STARTS } from './starts.js';

/** The latest atlas of each list, so that practice and a second widget need not search again. */
const latest = new WeakMap<LadderWords, { day: number; atlas: Atlas }>();

function atlasFor(words: LadderWords, target: string, day: number): Atlas {
  const kept = latest.get(words);
  if (kept?.day !== day || kept.atlas.target !== target)
    latest.set(words, { day, atlas: atlasOf(words, target, day) });
  return latest.get(words)!.atlas;
}

export default (say: Sentences, words: LadderWords): GameModule => ({
  next: say.next,

  async open({ choice, day }): Promise<Game<Board, Refusal>> {
    const target = fold(choice.target?.trim() ?? '') || words.target;
    if (!wordsOn(words.lexicon, day).includes(target))
      throw new Error(say.unlisted(choice.target!.slice(0, 40)));
    const atlas = atlasFor(words, target, day);
    if (new Set(atlas.starts).size < FEWEST_STARTS)
      throw new Error(say.unreachable(target.toUpperCase()));

    const changeDays = [...words.lexicon.changes, ...words.replacements].map(([from]) => from);
    const atlasOn = (other: number): Atlas =>
      changeDays.some((from) => from > other !== from > day)
        ? atlasOf(words, target, other)
        : atlas;
    return {
      ...rules(atlas),
      ...presenter(say, atlas, atlasOn),
      edition:
        target === words.target
          ? undefined
          : { id: target, series: `to-${target}`, label: target.toUpperCase() },
      proof: ({ hints }) => (hints ? undefined : {}),
    };
  },
});
