// Lists and puzzles for the builder's tests.
import { strToU8, zipSync } from 'fflate';
import { newPuzzle, type Fields, type Puzzle } from '../../src/builder/puzzle.js';
import { BLANK_ROW, type List, type Row } from '../../src/lists/model.js';
import { parseDate } from '../../src/engine/calendar.js';

export const day = (date: string) => parseDate(date)!;

export const ADDRESS = 'https://example.com/games/';

export const row = (word: string, cells: Partial<Row> = {}): Row => ({
  ...BLANK_ROW,
  word,
  ...cells,
});

/** Starts on Friday 1 January 2027. */
export function list(schedule: List['schedule'], words: string | Row[]): List {
  const rows = typeof words === 'string' ? words.split(' ').map((word) => row(word)) : words;
  return { rows, schedule, from: '2027-01-01' };
}

export function puzzle(own: List, fields: Partial<Fields> = {}): Puzzle {
  return { ...newPuzzle({ source: 'words', address: ADDRESS, ...fields }, 0), list: own };
}

/** Distinct words of letters only. */
export const manyWords = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    `w${`${index}`.padStart(4, '0')}`.replace(/\d/g, (digit) => 'abcdefghij'[+digit]),
  );

type Cell = string | { serial: number };

/** An imitation of an .xlsx file: shared strings, and dates as serial numbers with a date style. */
export function workbook(sheets: Record<string, Cell[][]>): Uint8Array {
  const texts: string[] = [];
  function cell(value: Cell, place: string) {
    if (typeof value !== 'string') return `<c r="${place}" s="1"><v>${value.serial}</v></c>`;
    texts.push(`<si><t>${value.replaceAll('&', '&amp;')}</t></si>`);
    return `<c r="${place}" t="s"><v>${texts.length - 1}</v></c>`;
  }
  const line = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">` +
    cells.map((value, column) => cell(value, `${'ABCDEF'[column]}${index + 1}`)).join('') +
    '</row>';
  const kinds = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="${kinds}/${kind}" Target="${target}"/>`;

  const parts: Record<string, string> = {};
  let links = link('s', 'styles', 'styles.xml') + link('t', 'sharedStrings', 'sharedStrings.xml');
  let names = '';
  Object.entries(sheets).forEach(([name, rows], index) => {
    const path = `worksheets/sheet${index + 1}.xml`;
    parts[`xl/${path}`] =
      `<worksheet><sheetData>${rows.map(line).join('')}</sheetData></worksheet>`;
    links += link(`r${index}`, 'worksheet', path);
    names += `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`;
  });
  parts['xl/workbook.xml'] = `<workbook xmlns:r="${kinds}"><sheets>${names}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${links}</Relationships>`;
  parts['xl/sharedStrings.xml'] = `<sst>${texts.join('')}</sst>`;
  parts['xl/styles.xml'] =
    '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>';
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
