// The columns of a writer's list, and the headings that name them in English and French.
import { asHeading, namesDefinition, namesWord } from './clues.js';
import { wordColumn } from './layouts.js';

/** In the order in which they are written. Each is also its own heading. */
export const COLUMNS = ['word', 'date', 'clue', 'definition', 'message', 'link'] as const;

export type Column = (typeof COLUMNS)[number];

/** The index of each column that a list has. */
export type ColumnPlaces = Partial<Record<Column, number>>;

/** One of some names, perhaps with words before or after it: `Send date`, `Date d’envoi`. */
const headingOf = (names: string): RegExp =>
  new RegExp(`^(\\w+[ _-])?(${names})s?( (d['’]|(de|du|to|for|pour) ).+)?$`);

const HEADINGS: [Column, RegExp][] = [
  ['link', headingOf('link|url|lien')],
  ['date', headingOf('date')],
  ['clue', headingOf('clue|hint|indice')],
  ['message', headingOf('message|reward|recompense|congratulation|felicitation')],
];

/** Headings that count only if no plainer one names their column. */
const LOOSE_HEADINGS: [Column, RegExp][] = [
  ['date', /^(day|jour|when|week of|opens|published|publication|parution)$/],
  ['clue', /^(question|riddle|devinette)s?$/],
  ['definition', /^(note|comment|commentaire|remark|remarque|explication)s?$/],
];

const lookUp = (table: [Column, RegExp][], heading: string): Column | undefined =>
  table.find(([, pattern]) => pattern.test(asHeading(heading)))?.[0];

function plainlyNamed(heading: string): Column | undefined {
  if (namesWord(heading)) return 'word';
  return lookUp(HEADINGS, heading) ?? (namesDefinition(heading) ? 'definition' : undefined);
}

/** The column that a heading names. */
export const columnNamed = (heading: string): Column | undefined =>
  plainlyNamed(heading) ?? lookUp(LOOSE_HEADINGS, heading);

/** Where each column is, by a header's cells. Of two headings for one column, the first wins. */
export function placeColumns(headings: string[]): ColumnPlaces {
  const places: ColumnPlaces = {};
  const word = wordColumn(headings);
  if (word >= 0) places.word = word;
  headings.map(plainlyNamed).forEach((column, index) => {
    if (column && !(column in places)) places[column] = index;
  });

  for (const [column, pattern] of LOOSE_HEADINGS) {
    // Beside a clue, notes are likely to be for the writer's own eyes.
    if (column === 'definition' && 'clue' in places) continue;
    const index = headings.findIndex((heading) => pattern.test(asHeading(heading)));
    if (index >= 0 && !(column in places)) places[column] = index;
  }
  return places;
}

/** Puts `'` before a cell that a spreadsheet would run as a formula. */
export const guardCell = (text: string): string => text.replace(/^(?='*[=+@-])/, "'");

/** Undoes `guardCell`. */
export const unguardCell = (text: string): string => text.replace(/^'(?='*[=+@-])/, '');
