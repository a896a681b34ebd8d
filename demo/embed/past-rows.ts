// Takes the words that have not opened out of a list, for a link that leaves the frame.
import type { Attributes } from '../../src/attributes.js';
import { dayAt, isoDate } from '../../src/engine/calendar.js';
import { alphabetOf } from '../../src/languages/alphabets.js';
import { ENGLISH, withLetters } from '../../src/languages/letters.js';
import { BLANK_ROW, listWith, WITHHELD } from '../../src/lists/model.js';
import { read } from '../../src/lists/read.js';
import { openingDays } from '../../src/lists/schedule.js';
import { veiledList } from '../../src/lists/write.js';

/** Every row keeps its place, so days and numbers stay. A sequence has no days, and stays whole. */
export function withoutFutureRows(attributes: Attributes): string {
  const letters = alphabetOf(attributes['word-lang'] ?? attributes.lang) ?? ENGLISH;
  const alphabet = withLetters(letters, attributes.alphabet ?? '');
  const { rows, settings, isVeiled } = read(attributes.words, { alphabet });
  const list = listWith(rows, isVeiled && settings?.schedule ? settings : attributes, isoDate(0));
  const days = openingDays(list);
  const today = dayAt(Date.now(), attributes['time-zone']);
  const opened = list.rows.map((row, index) =>
    list.schedule === 'sequence' || (days[index] ?? Infinity) <= today
      ? row
      : { ...BLANK_ROW, word: WITHHELD, issue: row.issue, date: row.date },
  );
  return veiledList({ ...list, rows: opened });
}
