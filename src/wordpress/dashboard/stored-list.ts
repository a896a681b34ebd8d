// A list as WordPress stores it: each row has the date on which the server may give it out.
import { filledRows, openingDays, type List, type Row } from '../../lists/model.js';
import { isoDate } from '../../engine/calendar.js';

export interface StoredList extends List {
  /** `opens` is `YYYY-MM-DD`. It is empty in a sequence, and for a row that lacks its date. */
  rows: (Row & { opens: string })[];
}

export function toStored(list: List): StoredList {
  const days = openingDays(list);
  const rows = filledRows(list).map((row, index) => {
    const day = days[index];
    return { ...row, opens: day === undefined ? '' : isoDate(day) };
  });
  return { ...list, rows };
}

export function fromStored(stored: StoredList): List {
  const rows = stored.rows.map(({ word, date, clue, definition, message, link }) => {
    return { word, date, clue, definition, message, link };
  });
  return { ...stored, rows };
}
