// How a whole list went, for one that is played at the reader's own pace.
import type { Save } from '../../engine/save.js';
import type { History } from '../../engine/statistics.js';
import type { Note, Shared } from '../../engine/view.js';
import type { Strings } from '../../languages/strings.js';

/** How many results stand on one line of the shared summary. */
const PER_LINE = 5;

export interface Summary {
  note: Note;
  shared: Shared;
}

function signOf({ scores: [guesses], clued }: Save): string {
  const sign = guesses === null ? '❌' : `${guesses}\ufe0f\u20e3`;
  return clued ? `${sign}💡` : sign;
}

/** Gives nothing until every issue is finished. */
export function summaryOf(
  issues: { number: number }[],
  history: History,
  strings: Strings,
): Summary | undefined {
  const saves = issues.map(({ number }) => history.get(number)!);
  if (!saves.every((save) => save?.scores.length)) return undefined;
  const won = saves.filter(({ scores }) => scores[0] !== null).length;
  const signs = saves.map(signOf);
  const picture: string[] = [];
  for (let start = 0; start < signs.length; start += PER_LINE) {
    picture.push(signs.slice(start, start + PER_LINE).join(' '));
  }
  const sentence = `${strings.solved({ won, played: saves.length })}.`;
  return {
    note: { heading: strings.wholeList, lines: [signs.join(' ')] },
    shared: { score: `${won}/${saves.length}`, picture, sentence, isWholeList: true },
  };
}
