// The weekend edition and the themed weeks.
import { parseDate, WEEKENDS } from '../../engine/calendar.js';
import type { Edition, Setup } from '../../engine/game.js';
import { definitionIn } from '../../engine/lexicon.js';
import { answersFrom, type Schedule } from '../../engine/schedule.js';
import { answersOn, type Answers, type EditionsExtra } from './answers.js';

const THEME_DAYS = 7;

interface Theme {
  schedule: Schedule;
  definitions: string;
}

export type Themes = Record<string, Theme>;

async function weekend(edition: Edition, { load, lang, day }: Setup): Promise<Answers> {
  const schedule = await load(`answers-6-${lang!}`);
  return {
    edition: { ...edition, rhythm: WEEKENDS },
    answer: (other) => answersOn(schedule, WEEKENDS.turn(other))[0],
    pool: () => answersOn(schedule, WEEKENDS.turn(day)),
    define: (word) => definitionIn(schedule.definitions!, word),
  };
}

function themed(edition: Edition, theme: Theme, setup: Setup, ordinary: Answers): Answers {
  const from = parseDate(setup.choice.from ?? '');
  if (setup.choice.from && from === undefined) throw setup.badValue('from', 'a date as YYYY-MM-DD');
  const seriesOn = (day: number): string | undefined =>
    from === undefined || (day >= from && day < from + THEME_DAYS) ? edition.series : undefined;
  if (!seriesOn(setup.day)) return { ...ordinary, seriesOn };

  const pool = (): string[] => answersFrom(theme.schedule, setup.day);
  // A theme's word can be an ordinary answer too, which practice must not give away.
  const spoilers = [setup.day, setup.day + 1].map(ordinary.answer);
  return {
    edition: { ...edition, practicePool: () => pool().filter((word) => !spoilers.includes(word)) },
    seriesOn,
    answer: (day) => answersFrom(theme.schedule, day)[0],
    pool,
    define: (word) => definitionIn(theme.definitions, word),
  };
}

export default (themes: Themes): EditionsExtra =>
  async (setup, ordinary) => {
    const names = setup.strings.guess.editionNames;
    const id = setup.choice.edition as keyof typeof names;
    if (!Object.hasOwn(names, id)) throw setup.badValue('edition', Object.keys(names).join(', '));
    const edition = { id, series: id, label: names[id] };
    if (id === 'weekend') return weekend(edition, setup);
    return themed(edition, themes[id], setup, ordinary);
  };
