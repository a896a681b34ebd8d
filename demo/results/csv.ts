// A report as a file for a spreadsheet.
import Papa from 'papaparse';
import { isoDate } from '../../src/engine/calendar.js';
import { countBetween } from '../../src/engine/statistics.js';
import { MANIFESTS } from '../../src/games/catalogue.js';
import type { Lang } from '../../src/languages/languages.js';
import { scaleOf } from './choice.js';
import type { Sentences } from './en.js';
import { averageIfAny, bandsOf, winRateOf } from './figures.js';
import type { Issue, Report } from './report.js';

/** Makes a spreadsheet read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/** A list's id is anyone's text, and a spreadsheet would run a cell that starts like this. */
const FORMULA = /^\s*[=+\-@]/;
/** A spreadsheet set to another language splits at other marks, and so starts a cell after one. */
const FORMULA_AFTER_SPLIT = /([,;\t])(?=[\s"]*[=+\-@])/g;

type Column = [heading: string, valueIn: (issue: Issue) => string | number];

export function csvOf({ choice, issues }: Report, lang: Lang, strings: Sentences): string {
  const scale = scaleOf(choice);
  const name = choice.game ? `${MANIFESTS[choice.game].title} (${choice.lang})` : choice.list;
  const safeName = name.replace(FORMULA_AFTER_SPLIT, "$1'");
  const decimal = (value?: number): string =>
    value?.toLocaleString(lang, { maximumFractionDigits: 2, useGrouping: false }) ?? '';
  const outcomes: Column[] = [
    [strings.solved, ({ plays, lost }) => plays - lost],
    [strings.lost, ({ lost }) => lost],
    [strings.csv.winRate, (issue) => decimal(100 * winRateOf(issue))],
  ];
  const columns: Column[] = [
    [strings.puzzle, () => safeName],
    [strings.csv.date, ({ day }) => isoDate(day)],
    [strings.plays(Infinity), ({ plays }) => plays],
    ...(scale.forPoints ? [] : outcomes),
    [strings.average, (issue) => decimal(averageIfAny(issue))],
    ...bandsOf(scale).map(({ low, high }): Column => [
      strings.band(low, high),
      ({ distribution }) => countBetween(distribution, low, high),
    ]),
  ];
  const table = {
    fields: columns.map(([heading]) => heading),
    data: issues.map((issue) => columns.map(([, valueIn]) => valueIn(issue))),
  };
  const { delimiter } = strings.csv;
  return BYTE_ORDER_MARK + Papa.unparse(table, { delimiter, escapeFormulae: FORMULA });
}

export function fileNameOf({ choice }: Report, strings: Sentences): string {
  const name = choice.game ? `${choice.game}-${choice.lang}` : choice.list;
  return `${strings.csv.file}-${name.replace(/[^\p{L}\d]+/gu, '-')}.csv`;
}
