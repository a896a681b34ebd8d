// Reads an Excel workbook as it looks. Its libraries are large, so it is imported on demand.
import { convertBinary } from '@borgar/xlsx-convert';
import { unzipSync } from 'fflate';
import { format, getFormatDateInfo } from 'numfmt';

export interface SheetCell {
  /** Both count from 0. */
  row: number;
  column: number;
  /** What the sheet shows. */
  text: string;
  /** `YYYY-MM-DD`, if the text shows a date. */
  date?: string;
  /** The address behind the text. */
  link?: string;
  /** The file does not say what was typed for it: TRUE, VRAI, WAHR… */
  boolean?: boolean;
  isHidden: boolean;
}

export interface Sheet {
  name: string;
  cells: SheetCell[];
}

export type WorkbookProblem = 'notWorkbook' | 'largeWorkbook';

type Workbook = Awaited<ReturnType<typeof convertBinary>>;
type Worksheet = Workbook['sheets'][number];
type Value = Omit<SheetCell, 'row' | 'column' | 'isHidden'>;
type Cell = Worksheet['cells'][string];

const MAX_UNPACKED_BYTES = 40_000_000;

/** The days between the first days of Excel's two calendars. */
const EPOCH_1904 = 1462;

const LINK_FORMULA = /^HYPERLINK\("([^"]+)"\s*[,)]/i;

function unpackedSize(buffer: ArrayBuffer): number {
  let size = 0;
  unzipSync(new Uint8Array(buffer), {
    filter({ name, originalSize }) {
      if (!name.includes('/media/')) size += originalSize;
      return false;
    },
  });
  return size;
}

/** `B3` is row 2, column 1. */
function placeOf(address: string): { row: number; column: number } {
  const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(address)!;
  const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

/** A hidden row or column has no size. */
function hiddenIn(sizes: Worksheet['rows'] = []): (index: number) => boolean {
  const hidden = sizes.filter(({ size }) => size === 0);
  return (index) => hidden.some(({ start, end }) => index + 1 >= start && index + 1 <= end);
}

function valueOf(cell: Cell, workbook: Workbook, locale: string): Value {
  const { v: value, f: formula = '' } = cell;
  const link = cell.l || LINK_FORMULA.exec(`${formula}`)?.[1];
  // A formula that was never worked out must not pass for an empty row.
  if (value === undefined || value === null) return { text: formula ? `=${formula}` : '' };
  if (typeof value === 'boolean') return { text: format('General', value), boolean: value };
  if (typeof value !== 'number') return { text: `${value}`, link };

  const pattern = workbook.styles?.[cell.s ?? 0]?.numberFormat ?? 'General';
  const { year, month, day } = getFormatDateInfo(pattern);
  const isDate = year || month || day;
  const serial =
    value + (isDate && workbook.calculationProperties?.epoch === 1904 ? EPOCH_1904 : 0);
  const text = format(pattern, serial, { locale, throws: false }).trim();
  return { text, link, date: isDate ? format('yyyy-mm-dd', serial) : undefined };
}

function sheetOf(sheet: Worksheet, workbook: Workbook, locale: string): Sheet {
  const isHiddenRow = hiddenIn(sheet.rows);
  const isHiddenColumn = hiddenIn(sheet.columns);
  const cells = Object.entries(sheet.cells).map(([address, cell]) => {
    const { row, column } = placeOf(address);
    const isHidden = isHiddenRow(row) || isHiddenColumn(column);
    return { row, column, isHidden, ...valueOf(cell, workbook, locale) };
  });
  return { name: sheet.name, cells: cells.filter(({ text }) => text.trim()) };
}

/** The sheets that are visible and have cells. Numbers and dates are shown as `locale` has them. */
export async function readWorkbook(
  buffer: ArrayBuffer,
  locale: string,
): Promise<Sheet[] | WorkbookProblem> {
  const options = { cellFormulas: true, imageCallback: () => '' };
  try {
    if (unpackedSize(buffer) > MAX_UNPACKED_BYTES) return 'largeWorkbook';
    const workbook = await convertBinary(buffer, 'list.xlsx', options);
    return workbook.sheets
      .filter(({ hidden }) => !hidden)
      .map((sheet) => sheetOf(sheet, workbook, locale))
      .filter(({ cells }) => cells.length);
  } catch {
    return 'notWorkbook';
  }
}

/** What a spreadsheet in this language makes into true, and into false. */
export const booleanNames = (locale: string): [string, string] => [
  format('General', true, { locale }),
  format('General', false, { locale }),
];
