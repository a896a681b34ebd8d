// The writer's own answers, with their clues and messages.
import type { Setup } from '../../../engine/game.js';
import { listTitle, type WritersRow } from '../../../engine/issues.js';
import type { Definition } from '../../../engine/lexicon.js';
import { acceptingAnswers } from '../lengths.js';
import { MAX_VEILED_BYTES, readRows, type ListRow, type WriterList } from '../../../lists/read.js';
import type { ListExtra } from '../list-source.js';
import type { Sentences } from './en.js';
import { SCHEDULES, type Schedule } from './schedules.js';

/** The console names no more bad rows than this. */
const MOST_FAULTS_NAMED = 200;

/** Reads at most `limit` bytes from an address, and one more if there are more. */
export type Download = (url: string, limit: number, strings: Sentences) => Promise<Uint8Array>;

type ScheduleName = keyof typeof SCHEDULES;

const attributeOf = ({ choice }: Setup): string => (choice.words ? 'words' : 'words-src');

function scheduleName({ choice, badValue }: Setup): ScheduleName {
  const name = choice.schedule || 'daily';
  if (!Object.hasOwn(SCHEDULES, name)) throw badValue('schedule', Object.keys(SCHEDULES));
  return name as ScheduleName;
}

/** Tells the writer, in the console, of whatever a reader would meet only on a later day. */
function warnOfFaults({ rows, warnings }: WriterList, setup: Setup, strings: Sentences): void {
  const faults = rows.flatMap(({ fault }) => fault ?? []);
  const lines = [...faults.slice(0, MOST_FAULTS_NAMED), ...warnings];
  if (faults.length > MOST_FAULTS_NAMED)
    lines.push(strings.moreFaults(faults.length - MOST_FAULTS_NAMED));
  if (lines.length) setup.warn(lines.join('\n'));
}

/**
 * What identifies a list that has no `list-id`: its first word, or the earliest if it has dates.
 */
function idOf(rows: ListRow[]): string {
  const dated = rows.filter(({ day }) => day !== undefined).sort((a, b) => a.day! - b.day!);
  const first = dated[0] ?? rows[0];
  return first.word || first.spelling;
}

/** Why a row cannot be played, if it cannot. */
function faultOf(row: ListRow, setup: Setup, strings: Sentences): Error | undefined {
  if (row.fault) return new Error(strings.inAttribute(row.fault, attributeOf(setup)));
  if (!row.isWithheld) return undefined;
  // The name brings a Retry button: the server gives the word once its day has come.
  return Object.assign(new Error(strings.withheld), { name: 'LoadError' });
}

function contentOf({ clue, definition, message, link }: ListRow, rows: ListRow[]): WritersRow {
  const hasClues = rows.some((row) => row.clue);
  return { clue, standInClue: hasClues ? undefined : definition, message, link };
}

/** The words of past rows, less any that another row is still to play. */
function practiceWords({ pastRows }: Schedule, rows: ListRow[]): string[] {
  const past = new Set(pastRows);
  const toCome = new Set(rows.filter((row) => !past.has(row)).map(({ word }) => word));
  return pastRows.map(({ word }) => word).filter((word) => word && !toCome.has(word));
}

export default (strings: Sentences, download: Download): ListExtra => {
  async function read(setup: Setup, withDates: boolean): Promise<WriterList> {
    const { words, wordsSrc } = setup.choice;
    const source = words || (await download(wordsSrc!, MAX_VEILED_BYTES, strings));
    try {
      return readRows(source, strings, { withDates });
    } catch (cause) {
      throw new Error(strings.inAttribute((cause as Error).message, attributeOf(setup)), { cause });
    }
  }

  return async (setup, ordinary) => {
    const { listId, name, mode } = setup.choice;
    const scheduled = scheduleName(setup);
    const list = await read(setup, scheduled === 'dates');
    const { rows } = list;
    warnOfFaults(list, setup, strings);

    const id = listId || idOf(rows);
    const schedule = SCHEDULES[scheduled]({ id, rows, strings }, setup);
    const { series, seriesOn, rhythm, issues, summary, row } = schedule;
    if (!row) return { ...ordinary, seriesOn };

    const isPractice = mode === 'practice';
    const answers = rows.map(({ word }) => word).filter(Boolean);
    const title = listTitle(name);
    function define(word: string): Definition | undefined {
      const own = word === row!.word ? row : rows.find((other) => other.word === word);
      // Practice shows no clue of its own, so there a clue stands in for a definition.
      const meaning = own?.definition ?? (isPractice ? own?.clue : undefined);
      return own && { spelling: own.spelling, meaning };
    }

    return {
      ...(await acceptingAnswers(ordinary, answers, setup)),
      edition: { id, series, label: title || strings.untitled, title, isWriters: true },
      seriesOn,
      rhythm,
      issues,
      summary,
      row: isPractice ? undefined : contentOf(row, rows),
      fault: isPractice ? undefined : faultOf(row, setup, strings),
      answer: (day) => (schedule.rowOn?.(day) ?? row).word,
      practicePool: () => practiceWords(schedule, rows),
      define,
    };
  };
};
