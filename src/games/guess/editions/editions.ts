// The weekend edition and the themed weeks.
import { WEEKENDS } from '../../../engine/calendar.js';
import { definitionIn } from '../../../engine/lexicon.js';
import { answersFrom, type Schedule } from '../../../engine/schedule.js';
import { firstDay } from '../from.js';
import { listOf, type ListExtra } from '../list-source.js';
import type { Sentences } from './en.js';

const THEME_DAYS = 7;

export type Themes = Record<string, { schedule: Schedule; definitions: string }>;

export default (names: Sentences, themes: Themes): ListExtra =>
  async (setup, ordinary) => {
    const id = setup.choice.edition as keyof Sentences;
    if (!Object.hasOwn(names, id)) throw setup.badValue('edition', Object.keys(names));
    const edition = { id, series: id, label: names[id] };

    if (id === 'weekend') {
      const packed = await setup.load('words-6');
      const list = listOf(packed, WEEKENDS.turn(setup.day));
      return {
        ...list,
        edition,
        rhythm: WEEKENDS,
        answer: (day) => list.answer(WEEKENDS.turn(day)),
        define: (word) => definitionIn(packed.definitions, word),
      };
    }

    const from = firstDay(setup);
    const seriesOn = (day: number): string | undefined =>
      from === undefined || (day >= from && day < from + THEME_DAYS) ? id : undefined;
    if (!seriesOn(setup.day)) return { ...ordinary, seriesOn };
    const { schedule, definitions } = themes[id];
    const answersOn = (day: number): string[] => answersFrom(schedule, day);
    // A theme's word can be an ordinary answer too, which practice must not give away.
    const spoilers = [setup.day, setup.day + 1].map(ordinary.answer);
    return {
      ...ordinary,
      edition,
      seriesOn,
      answer: (day) => answersOn(day)[0],
      pool: () => answersOn(setup.day),
      practicePool: () => answersOn(setup.day).filter((word) => !spoilers.includes(word)),
      define: (word) => definitionIn(definitions, word),
    };
  };
