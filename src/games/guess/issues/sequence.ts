// Issues with no dates, played once through at the player's own pace.
import type { Summary } from '../../../engine/game.js';
import type { Issue, Issues } from '../../../engine/issues.js';
import type { Save } from '../../../engine/save.js';
import { statsOf, type History } from '../../../engine/statistics.js';
import type { Sentences } from './en.js';

/** How many results stand on one line of the shared summary. */
const PER_LINE = 5;

type SaveOf = (slot: number) => Save | undefined;

const isFinished = (save?: Save): boolean => !!save?.scores.length;

/** The first issue that is not finished, or the last when all are. */
const nextOf = (all: readonly Issue[], saveOf: SaveOf): Issue =>
  all.find(({ slot }) => !isFinished(saveOf(slot))) ?? all.at(-1)!;

export function sequenceIssues(
  all: readonly Issue[],
  asked: Issue | undefined,
  saveOf: SaveOf,
): Issues {
  return {
    isSequence: true,
    all,
    shown: asked ?? nextOf(all, saveOf),
    current: (history) => nextOf(all, (slot) => history.get(slot)),
    stats(history) {
      // Counted by place, so that a row that was skipped for a fault breaks no streak.
      const finished = all.map(({ slot }) => history.get(slot)!).filter(isFinished);
      return statsOf(new Map(finished.entries()), finished.length - 1);
    },
  };
}

function signOf({ scores: [guesses], clued }: Save): string {
  const sign = guesses === null ? '❌' : `${guesses}\ufe0f\u20e3`;
  return clued ? `${sign}💡` : sign;
}

/** How the whole list went, once every word of it is finished. */
export function summaryOf(
  all: readonly Issue[],
  history: History,
  strings: Sentences,
): Summary | undefined {
  const saves = all.map(({ slot }) => history.get(slot)!);
  if (!saves.every(isFinished)) return undefined;
  const solved = saves.filter(({ scores }) => scores[0] !== null).length;
  const signs = saves.map(signOf);
  const picture: string[] = [];
  for (let start = 0; start < signs.length; start += PER_LINE) {
    picture.push(signs.slice(start, start + PER_LINE).join(' '));
  }
  const sentence = strings.solved(solved, saves.length);
  return {
    note: { heading: strings.finished, lines: [sentence, signs.join(' ')] },
    shared: { score: `${solved}/${saves.length}`, picture, sentence, isWholeList: true },
  };
}
