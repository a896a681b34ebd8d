// Finds the header of a writer's list, even one that has a name of its own for the words.
import { asHeading, isPhrase, isProse, namesDetail } from './clues.js';
import { findHeader, TOP } from './old-headings.js';
import { filled, type Row } from './rows.js';
import { columnNamed, placeColumns, type ColumnPlaces } from './columns.js';
import { isDate } from './old-dates.js';

export interface Header {
  /** Among the rows of the sheet. */
  index: number;
  /** It has no `word` if several columns could be the words. */
  places: ColumnPlaces;
  /** No heading names the words, so they are taken from a column that has no known heading. */
  isInferred?: boolean;
}

const NUMBERING = /^(issue|edition|week|semaine)( ?(#|no\.?|number))?$/;

const isKnown = (heading: string): boolean =>
  columnNamed(heading) !== undefined || namesDetail(heading) || NUMBERING.test(asHeading(heading));

const isTitle = (row: Row): boolean =>
  filled(row).length === 1 && (row.apart === true || isPhrase(filled(row)[0]));

/** Whether a column is named in one word, and has below it what that name promises. */
function isBorneOut(heading: string, cells: string[], isFirst: boolean): boolean {
  // `A hint` could be the definition of the word beside it.
  if (isPhrase(asHeading(heading))) return false;
  const column = columnNamed(heading);
  if (!column) return false;
  if (column === 'date') return cells.some(isDate);
  // Several words at the start of a line could all be answers.
  return cells.some((cell) => /[./?]/.test(cell) || (isFirst ? isProse(cell) : isPhrase(cell)));
}

/** A header such as `Fruit,Definition`, which names some column but not the words. */
function inferHeader(rows: Row[], index: number): Header | undefined {
  const headings = rows[index].cells;
  const places = placeColumns(headings);
  if (places.word !== undefined) return undefined;

  const below = rows.slice(index + 1, index + 1 + TOP);
  const isHeader = headings.some((heading, column) => {
    const cells = below.map((row) => row.cells[column] ?? '');
    return isBorneOut(heading, cells, column === 0);
  });
  const unknown = [...headings.keys()].filter((at) => headings[at] && !isKnown(headings[at]));
  if (!isHeader || !unknown.length) return undefined;

  // Without a header too, a word is what comes just before its definition.
  const leadsText = unknown[0] === 0 && (places.clue === 1 || places.definition === 1);
  if (unknown.length === 1 || leadsText) places.word = unknown[0];
  return { index, places, isInferred: true };
}

/** Whether a row holds nothing but headings, of the words and of a message or a link. */
function namesRewards(row: Row): boolean {
  const places = placeColumns(row.cells);
  const hasReward = 'message' in places || 'link' in places;
  return 'word' in places && hasReward && filled(row).every(isKnown);
}

export function findListHeader(rows: Row[]): Header | undefined {
  const first = rows.slice(0, TOP).findIndex((row) => !isTitle(row));
  const hasRowsBelow = first >= 0 && first < rows.length - 1;
  const index = hasRowsBelow && namesRewards(rows[first]) ? first : findHeader(rows);
  if (index >= 0) return { index, places: placeColumns(rows[index].cells) };
  return hasRowsBelow ? inferHeader(rows, first) : undefined;
}
