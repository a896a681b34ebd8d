// A report as a file for a spreadsheet.
import Papa from 'papaparse';
import { isoDate } from '../../src/engine/calendar.js';
import { countBetween } from '../../src/engine/statistics.js';
import { MANIFESTS } from '../../src/games/catalogue.js';
import { SENTENCES } from '../../src/generated/sentences/results.js';
import type { Lang } from '../../src/languages/languages.js';
import { averageIfAny, bandsOf, winRateOf } from './figures.js';
import { scaleOf, type Report, type ReportRow } from './report.js';

/** Makes a spreadsheet read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/** A list's title is anyone's text, and a spreadsheet would run a cell that starts like this. */
const FORMULA = /^\s*[=+\-@]/;
/** A spreadsheet set to another language splits at other marks, and so starts a cell after one. */
const FORMULA_AFTER_SPLIT = /([,;\t])(?=[\s"]*[=+\-@])/g;

type Column = [heading: string, valueIn: (row: ReportRow) => string | number];

export function csvOf({ choice, rows }: Report, lang: Lang): string {
  const strings = SENTENCES[lang];
  const scale = scaleOf(choice);
  const name = choice.game
    ? `${MANIFESTS[choice.game].title} (${choice.lang})`
    : choice.name || choice.list;
  const safeName = name.replace(FORMULA_AFTER_SPLIT, "$1'");
  const decimal = (value?: number): string =>
    value?.toLocaleString(lang, { maximumFractionDigits: 2, useGrouping: false }) ?? '';
  const outcomes: Column[] = [
    [strings.solved, ({ plays, lost }) => plays - lost],
    [strings.lost, ({ lost }) => lost],
    [strings.csv.winRate, (row) => decimal(100 * winRateOf(row))],
  ];
  const number: Column = [strings.issue, ({ issue }) => issue ?? ''];
  const date: Column = [strings.csv.date, ({ issue, day }) => (issue ? '' : isoDate(day))];
  const columns: Column[] = [
    [strings.puzzle, () => safeName],
    ...(rows.some(({ issue }) => issue) ? [number] : []),
    ...(rows.some(({ issue }) => !issue) ? [date] : []),
    [strings.plays({ plays: Infinity }), ({ plays }) => plays],
    ...(scale.forPoints ? [] : outcomes),
    [strings.average, (row) => decimal(averageIfAny(row))],
    ...bandsOf(scale, strings).map(({ low, high, spoken }): Column => [
      spoken,
      ({ distribution }) => countBetween(distribution, low, high),
    ]),
  ];
  const table = {
    fields: columns.map(([heading]) => heading),
    data: rows.map((row) => columns.map(([, valueIn]) => valueIn(row))),
  };
  // Where the comma is the decimal mark, a spreadsheet splits at semicolons.
  const delimiter = decimal(0.5).includes(',') ? ';' : ',';
  return BYTE_ORDER_MARK + Papa.unparse(table, { delimiter, escapeFormulae: FORMULA });
}

export function fileNameOf({ choice }: Report, lang: Lang): string {
  const name = choice.game ? `${choice.game}-${choice.lang}` : choice.name || choice.list;
  return `${SENTENCES[lang].csv.file}-${name.replace(/[^\p{L}\d]+/gu, '-')}.csv`;
}
