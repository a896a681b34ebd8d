// Whose results are wanted, and those results, read from the service a page at a time.
import { isFigures, request, type Figures, type Reply } from '../../src/community/request.js';
import { seriesTitle } from '../../src/engine/issue.js';
import type { Scale } from '../../src/engine/manifest.js';
import { DEFAULT_GAME, gameNamed, MANIFESTS, type GameName } from '../../src/games/catalogue.js';
import { languageOf, type Lang } from '../../src/languages/languages.js';

/** A day past this cannot be drawn, and no issue has so high a number. */
const HIGHEST = 10_000_000;
/** Bounds one download, at 100 rows a page. */
const MOST_PAGES = 100;

export interface Choice {
  /** The service's address, as it was given. */
  tally: string;
  /** An ordinary game. Without one, `list` is wanted. */
  game?: GameName;
  /** The ordinary game's language. */
  lang: Lang;
  list: string;
  /** The list's title. Only the link has it: the service is never told. */
  name: string;
}

/** An issue, or else a day. */
export interface ReportRow extends Figures {
  issue?: number;
  day: number;
}

export interface Report {
  choice: Choice;
  /** Newest first. */
  rows: ReportRow[];
  /** Asks for the earlier rows, if there are any. */
  next?: number;
}

export type Fault = 'unreachable' | 'origin' | 'missing' | 'refused' | 'busy';

/** `list-id` is taken too, since that is the name in a puzzle's own link. */
export function choiceIn(query: URLSearchParams, pageLang: Lang, siteTally = ''): Choice {
  const list = query.get('list') || query.get('list-id') || '';
  return {
    tally: query.get('tally') || siteTally,
    game: list ? undefined : (gameNamed(query.get('game')) ?? DEFAULT_GAME),
    lang: languageOf(query.get('puzzle-lang') || pageLang),
    list,
    name: seriesTitle(query.get('name') ?? ''),
  };
}

/** Puts a choice in a query, so that the page can be bookmarked. */
export function writeChoice(query: URLSearchParams, choice: Choice): void {
  const { tally, game, lang, list, name } = choice;
  for (const key of ['list', 'list-id', 'name', 'game', 'puzzle-lang']) query.delete(key);
  const chosen = game ? { game, 'puzzle-lang': lang } : { list, name };
  for (const [key, value] of Object.entries({ tally, ...chosen })) {
    if (value) query.set(key, value);
  }
}

/** A list is played as the default game. */
export const scaleOf = ({ game = DEFAULT_GAME }: Choice): Scale => MANIFESTS[game].scale;

/** The service's own words are never shown, since a link can name any service. */
function faultOf({ status }: Reply): Fault {
  if (status === 0) return 'unreachable';
  if (status === 400) return 'refused';
  if (status === 403) return 'origin';
  return status === 429 || status >= 500 ? 'busy' : 'missing';
}

const isBelow = (end: number, value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < end;

const isRow = (row: ReportRow): boolean =>
  isFigures(row) &&
  isBelow(HIGHEST, row.day) &&
  (row.issue === undefined || isBelow(HIGHEST, row.issue));

/** The report with its following page added. A new report has no rows and no `next`. */
export async function extend({ choice, rows, next }: Report): Promise<Report | Fault> {
  const { tally, game, lang, list } = choice;
  const query = new URLSearchParams(game ? { game, lang } : { list });
  if (next !== undefined) query.set('before', `${next}`);
  const reply = await request(tally, `issues?${query}`);
  const page = reply.body.issues;
  if (!Array.isArray(page) || !page.every(isRow)) return faultOf(reply);
  return {
    choice,
    rows: [...rows, ...page],
    next: isBelow(next ?? HIGHEST, reply.body.next) ? reply.body.next : undefined,
  };
}

/** The report with all its earlier results. */
export async function complete(report: Report | Fault): Promise<Report | Fault> {
  for (let pages = 0; typeof report === 'object' && report.next !== undefined; pages++) {
    report = pages < MOST_PAGES ? await extend(report) : 'missing';
  }
  return report;
}
