// Reads a list of words as people have it: typed, pasted, saved from a spreadsheet, or a Hunspell dictionary.
import { requireText } from './decode.js';
import { dropTitles, findHeader } from './headings.js';
import { readBare, readTable, type Entry } from './layouts.js';
import { readSheet } from './rows.js';

export { decode } from './decode.js';
export { excerpt, WordFileFault, type FaultCode } from './fault.js';
export type { Entry };

/** One kind of line end, one kind of space, one form for each accent, and nothing invisible: no control character, no terminal colour. */
const tidy = (text: string): string =>
  text
    .replace(/\r{0,2}\n|[\r\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\s](\[[\d;]*m)?|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, '')
    .replace(/[^\S\n\t]+/g, ' ')
    .normalize();

/** A Hunspell dictionary begins with its number of words. Flags and other notes follow each word. */
const isHunspell = (text: string): boolean =>
  /^\d+[ \t]*\n/.test(text) && /^[^\s,;/#]+(\/\S|[ \t][a-z]{2}:\S)/m.test(text);

const readHunspell = (text: string): Entry[] =>
  text
    .split('\n')
    .map((line, index) => ({ line: index + 1, text: line.split(/[/\t#]| [a-z]{2}:/, 1)[0].trim() }))
    .filter(({ line, text }) => line > 1 && text);

const BULLET = /^[ \t]*(\d+[.)]|[-*•]) /gm;

/** Flags, in lines copied out of a Hunspell dictionary. `grey/gray` has none. */
const FLAGS = /^([^\s,;/]*\p{Ll})\/[A-Z\d]\S*([ \t][a-z]{2}:.*| )?$/gmu;

/** The entries of a text, in its order. Throws a `WordFileFault` where it could be read in two ways, or in none. */
export function readEntries(source: string): Entry[] {
  requireText(source);
  const text = tidy(source);
  if (isHunspell(text)) return readHunspell(text);
  const { rows, separator } = readSheet(text.replace(BULLET, '').replace(FLAGS, '$1'));
  const header = findHeader(rows);
  const below = rows.slice(header + 1);
  if (header < 0) return readBare({ rows: dropTitles(rows), separator });
  // A lone `Words` above a list names no columns, and the list may be laid out in any way.
  if (rows[header].cells.length === 1) return readBare({ rows: below, separator });
  return readTable(rows[header], { rows: below, separator });
}
