// What is wrong with each cell of a list.
import { parseDate } from '../engine/calendar.js';
import { checkWord, isWebLink, WITHHELD } from '../lists/word.js';
import en, { type TableSentences } from './en.js';
import { filledRows, type Column, type List, type Row } from '../lists/model.js';

export type RowFaults = Partial<Record<Column, string>>;

export const isPlayable = (word: string): boolean => !checkWord(word.trim());

function dateFault(date: string, uses: number, { faults }: TableSentences): string | undefined {
  const day = parseDate(date);
  if (!date) return faults.noDate;
  if (day === undefined) return faults.badDate(date);
  if (day < 0) return faults.earlyDate;
  return uses > 1 ? faults.sameDate : undefined;
}

/** One entry for each row that would be published. */
export function faultsOf(list: List, strings: TableSentences): RowFaults[] {
  const rows = filledRows(list);
  const dateUses = new Map<string, number>();
  for (const { date } of rows) dateUses.set(date, (dateUses.get(date) ?? 0) + 1);

  return rows.map((row: Row) => {
    const faults: RowFaults = {};
    const word = row.word.trim();
    const link = row.link.trim();
    const date = list.schedule === 'dates' && dateFault(row.date, dateUses.get(row.date)!, strings);
    const problem = word !== WITHHELD && checkWord(word);
    if (date) faults.date = date;
    if (problem) faults.word = strings.faults[problem];
    if (link && !isWebLink(link)) faults.link = strings.faults.badLink;
    return faults;
  });
}

export const countFaults = (list: List): number => faultsOf(list, en).flatMap(Object.keys).length;
