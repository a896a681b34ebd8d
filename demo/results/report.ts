// The results of one choice, read from the service a page at a time.
import { isFigures, request, type Figures, type Reply } from '../../src/community/request.js';
import type { Choice } from './choice.js';

/** About 270 years of days. No real service has more, and a date past this cannot be drawn. */
const LAST_DAY = 100_000;
/** Bounds one download, at 100 days a page. */
const MOST_PAGES = 100;

export interface Issue extends Figures {
  day: number;
}

export interface Report {
  choice: Choice;
  /** Newest first. */
  issues: Issue[];
  /** Set if there are earlier results, which come before this day. */
  next?: number;
}

export type FaultKind = 'unreachable' | 'origin' | 'missing' | 'refused' | 'busy';

/** The service's own words are never shown, since a link can name any service. */
export class ServiceFault extends Error {
  constructor(readonly kind: FaultKind) {
    super(kind);
  }
}

function kindOf({ status }: Reply): FaultKind {
  if (status === 0) return 'unreachable';
  if (status === 400) return 'refused';
  if (status === 403) return 'origin';
  return status === 429 || status >= 500 ? 'busy' : 'missing';
}

function isDayBefore(value: unknown, end: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < end;
}

/** The report with its following page added. A new report has no issues and no `next`. */
export async function extend({ choice, issues, next }: Report): Promise<Report> {
  const { tally, game, lang, list } = choice;
  const query = new URLSearchParams(game ? { game, lang } : { list });
  if (next !== undefined) query.set('before', `${next}`);
  const reply = await request(tally, `issues?${query}`);

  const end = next ?? LAST_DAY;
  const isIssue = (value: Issue): boolean => isFigures(value) && isDayBefore(value.day, end);
  const page = reply.body.issues;
  if (!Array.isArray(page) || !page.every(isIssue)) throw new ServiceFault(kindOf(reply));
  return {
    choice,
    issues: [...issues, ...page],
    next: isDayBefore(reply.body.next, end) ? reply.body.next : undefined,
  };
}

/** The report with all its earlier results. */
export async function complete(report: Report): Promise<Report> {
  for (let pages = 0; report.next !== undefined; pages++) {
    if (pages === MOST_PAGES) throw new ServiceFault('missing');
    report = await extend(report);
  }
  return report;
}
