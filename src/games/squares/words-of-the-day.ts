// The little-used words that Five Squares defines each day, one of each length.
import { definitionIn, type Definition } from '../../engine/lexicon.js';
import { answersFrom, unpackSchedule, type PackedSchedule } from '../../engine/schedule.js';

/** The words of the day of one length. */
export interface RareList {
  schedule: PackedSchedule;
  /** Of every word that the list has ever had, for `definitionIn`. */
  definitions: string;
}

export const wordsOfTheDay = (lists: readonly RareList[], day: number): Definition[] =>
  lists.map(({ schedule, definitions }) => {
    const [word] = answersFrom(unpackSchedule(schedule), day);
    return definitionIn(definitions, word)!;
  });
