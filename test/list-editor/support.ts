// Lists and rows, and imitations of the workbooks that spreadsheets save.
import { strToU8, zipSync } from 'fflate';
import { parseDate } from '../../src/engine/calendar.js';
import { BLANK_ROW, type List, type ListRow, type Schedule } from '../../src/lists/model.js';

export const day = (date: string): number => parseDate(date)!;

export const row = (word: string, cells = {}): ListRow => ({ ...BLANK_ROW, word, ...cells });

export function list(schedule: Schedule, rows: string | ListRow[]): List {
  const made = typeof rows === 'string' ? rows.split(' ').map((word) => row(word)) : rows;
  return { rows: made, schedule, from: '2027-01-01' };
}

interface RichCell {
  value?: string | number | boolean;
  format?: string;
  link?: string;
  formula?: string;
  isError?: boolean;
}

export interface TestSheet {
  /** A sheet without rows is a chart. */
  rows?: (string | RichCell)[][];
  isHidden?: boolean;
  /** Both count from 1. */
  hiddenRow?: number;
  hiddenColumn?: number;
}

const KINDS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escaped = (text: unknown) =>
  `${text}`.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const relation = (id: string, kind: string, target: string, more = '') =>
  `<Relationship Id="${id}" Type="${KINDS}/${kind}" Target="${escaped(target)}" ${more}/>`;

const relations = (all: string[]) => `<Relationships>${all.join('')}</Relationships>`;

const columnName = (index: number): string =>
  index < 0 ? '' : columnName(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));

function cellXml({ value, format, formula, isError }: RichCell, place: string, formats: string[]) {
  const style = format ? formats.push(format) : 0;
  const type = isError ? 'e' : ({ string: 'str', boolean: 'b' }[typeof value as string] ?? 'n');
  const written = typeof value === 'boolean' ? Number(value) : value;
  const content =
    (formula ? `<f>${escaped(formula)}</f>` : '') +
    (value === undefined ? '' : `<v>${escaped(written)}</v>`);
  return `<c r="${place}" s="${style}" t="${type}">${content}</c>`;
}

function sheetXml({ rows, hiddenRow, hiddenColumn }: TestSheet, formats: string[]) {
  if (!rows) return { xml: '<chartsheet/>', targets: [] };
  const targets: string[] = [];
  let links = '';
  const lines = rows.map((cells, index) => {
    const written = cells.map((given, column) => {
      const cell = typeof given === 'string' ? { value: given } : given;
      const place = `${columnName(column)}${index + 1}`;
      if (cell.link) {
        links += `<hyperlink ref="${place}" r:id="${place}"/>`;
        targets.push(relation(place, 'hyperlink', cell.link, 'TargetMode="External"'));
      }
      return cellXml(cell, place, formats);
    });
    return `<row r="${index + 1}" hidden="${+(index + 1 === hiddenRow)}">${written.join('')}</row>`;
  });
  const columns = hiddenColumn
    ? `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" width="9" hidden="1"/></cols>`
    : '';
  const content = `${columns}<sheetData>${lines.join('')}</sheetData><hyperlinks>${links}</hyperlinks>`;
  return { xml: `<worksheet xmlns:r="${KINDS}">${content}</worksheet>`, targets };
}

export function workbook(sheets: Record<string, TestSheet>, { from1904 = false } = {}): Uint8Array {
  const formats: string[] = [];
  const parts: Record<string, string> = {};
  const targets = [relation('styles', 'styles', 'styles.xml')];
  const names = Object.entries(sheets).map(([name, sheet], index) => {
    const kind = sheet.rows ? 'worksheet' : 'chartsheet';
    const written = sheetXml(sheet, formats);
    parts[`xl/${kind}s/sheet${index}.xml`] = written.xml;
    parts[`xl/${kind}s/_rels/sheet${index}.xml.rels`] = relations(written.targets);
    targets.push(relation(`r${index}`, kind, `${kind}s/sheet${index}.xml`));
    const state = sheet.isHidden ? 'hidden' : 'visible';
    return `<sheet name="${name}" sheetId="${index + 1}" state="${state}" r:id="r${index}"/>`;
  });
  const codes = formats.map(
    (code, index) => `<numFmt numFmtId="${200 + index}" formatCode="${escaped(code)}"/>`,
  );
  const styles = formats.map((_, index) => `<xf numFmtId="${200 + index}" applyNumberFormat="1"/>`);
  parts['_rels/.rels'] = relations([relation('book', 'officeDocument', 'xl/workbook.xml')]);
  parts['xl/_rels/workbook.xml.rels'] = relations(targets);
  parts['xl/workbook.xml'] =
    `<workbook xmlns:r="${KINDS}"><workbookPr date1904="${+from1904}"/>` +
    `<sheets>${names.join('')}</sheets></workbook>`;
  parts['xl/styles.xml'] =
    `<styleSheet><numFmts>${codes.join('')}</numFmts>` +
    `<cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs></styleSheet>`;
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync(Object.fromEntries(files));
}
