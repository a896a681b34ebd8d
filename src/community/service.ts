// What the widget asks of the community service, and what each kind of answer means.
import type { Store } from '../platform/store.js';
import type { Subject, Waiting } from '../session/outbox.js';
import type { Services } from '../session/services.js';
import { isFigures, request, type Figures, type Reply } from './request.js';

export interface Period extends Figures {
  top: number[];
}

export type Summary = Record<'today' | 'month' | 'overall', Period>;

export interface Failure {
  /**
   * - `away`: the trouble should pass by itself.
   * - `unready`: the site's owner has something to put right.
   * - `invalid`: this request can never succeed.
   */
  kind: 'away' | 'unready' | 'invalid';
  /** For the site's owner, in the console. */
  cause: string;
  /** The earliest time for another try. */
  retryAt: number;
}

export interface Outcome {
  summary?: Summary;
  failure?: Failure;
}

const NO_ANSWER =
  'gave no answer that this page may read. If the network is up, check the "tally" address ' +
  "and the connect-src of the page's Content Security Policy.";
const ADVICE: Partial<Record<number, string>> = {
  400: 'If the service is older than this widget, update it with "npm run tally:deploy".',
  403: 'Add this site with "npm run tally:deploy".',
  404: 'Check that "tally" is the address of the service, with no route after it.',
};

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** By page and address, the failure whose `Retry-After` was last heard. */
const holds = new WeakMap<Store, Map<string, Failure>>();

function kindOf(status: number): Failure['kind'] {
  if ([400, 413, 415, 422].includes(status)) return 'invalid';
  const isRefusal = status > 400 && status < 500 && status !== 408 && status !== 429;
  return isRefusal ? 'unready' : 'away';
}

function causeOf({ status, body }: Reply): string {
  if (!status) return NO_ANSWER;
  const reason = typeof body.error === 'string' ? body.error : 'The answer holds no scores.';
  return `answered ${status}. ${reason} ${ADVICE[status] ?? ''}`.trim();
}

function isPeriod(value: unknown): boolean {
  if (!isFigures(value)) return false;
  const { top } = value as Period;
  return Array.isArray(top) && top.every(Number.isFinite);
}

/** The milliseconds that an answer asks a caller to wait, up to a day. */
function waitIn({ status, retryAfter }: Reply, now: number): number {
  if (!retryAfter) return status === 429 ? MINUTE : 0;
  const wait = /^\d+$/.test(retryAfter) ? 1000 * Number(retryAfter) : Date.parse(retryAfter) - now;
  return Math.min(wait || 0, DAY);
}

/** Makes a request or, while the service's `Retry-After` lasts, gives its last failure again. */
async function ask(
  { store, platform }: Services,
  address: string,
  route: string,
  result?: object,
): Promise<Outcome> {
  const held = holds.get(store)?.get(address);
  if (held && platform.clock.now() < held.retryAt) return { failure: held };
  const reply = await request(address, route, result);
  const { body, status } = reply;
  if ([body.today, body.month, body.overall].every(isPeriod)) return { summary: body as Summary };

  const now = platform.clock.now();
  const failure = {
    kind: kindOf(status),
    cause: causeOf(reply),
    retryAt: now + waitIn(reply, now),
  };
  if (reply.retryAfter && failure.kind !== 'invalid') {
    holds.set(store, new Map(holds.get(store)).set(address, failure));
  }
  return { failure };
}

export const fetchSummary = (
  services: Services,
  address: string,
  subject: Subject,
): Promise<Outcome> =>
  ask(services, address, `summary?${new URLSearchParams(Object.entries(subject))}`);

export const postResult = (
  services: Services,
  address: string,
  result: Waiting['result'],
): Promise<Outcome> => ask(services, address, 'results', result);
