// The little-used words that Five Squares defines each day, one of each length.
import { definitionIn, type Definition } from '../../engine/lexicon.js';
import { answersFrom, unpackSchedule, type PackedSchedule } from '../../engine/schedule.js';
import type { Lang } from '../../languages/languages.js';

/** The words of the day of one length. */
export interface RareList {
  schedule: PackedSchedule;
  /** Of every word that the list has ever had, for `definitionIn`. */
  definitions: string;
}

declare module '../../engine/extras.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds a name for each language.
  interface Extras extends Record<`rare-${Lang}`, RareList[]> {}
}

export const wordsOfTheDay = (lists: readonly RareList[], day: number): Definition[] =>
  lists.map(({ schedule, definitions }) => {
    const [word] = answersFrom(unpackSchedule(schedule), day);
    return definitionIn(definitions, word)!;
  });
