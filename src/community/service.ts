// What the widget asks of the community service, and what each kind of answer means.
import type { Subject, Waiting } from '../session/outbox.js';
import { isFigures, request, type Figures, type Reply } from './request.js';

export interface Period extends Figures {
  top: number[];
}

export type Summary = Record<'today' | 'month' | 'overall', Period>;

export interface Failure {
  /**
   * - `away`: the trouble should pass by itself.
   * - `limited`: the same, but the service asks for a minute's wait.
   * - `unready`: the site's owner has something to put right.
   * - `invalid`: this request can never succeed.
   */
  kind: 'away' | 'limited' | 'unready' | 'invalid';
  /** For the site's owner, in the console. */
  cause: string;
}

export interface Outcome {
  summary?: Summary;
  failure?: Failure;
}

const NO_ANSWER =
  'gave no answer that this page may read. If the network is up, check the "tally" address ' +
  "and the connect-src of the page's Content Security Policy.";
const NO_LISTS =
  'is too old to count a list apart, so no result of this list goes to it. ' +
  'Update it with "npm run tally:deploy".';
const ADVICE: Partial<Record<number, string>> = {
  403: 'Add this site with "npm run tally:deploy".',
  404: 'Check that "tally" is the address of the service, with no route after it.',
};

function kindOf(status: number): Failure['kind'] {
  if (status === 429) return 'limited';
  if ([400, 413, 415, 422].includes(status)) return 'invalid';
  const isRefusal = status > 400 && status < 500 && status !== 408;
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

function outcomeOf(reply: Reply, { list }: Subject): Outcome {
  const { body, status } = reply;
  if (![body.today, body.month, body.overall].every(isPeriod)) {
    return { failure: { kind: kindOf(status), cause: causeOf(reply) } };
  }
  // A service from before lists ignores `list`, and gives the ordinary game's figures.
  if (body.list !== list) return { failure: { kind: 'unready', cause: NO_LISTS } };
  return { summary: body as Summary };
}

export async function fetchSummary(address: string, subject: Subject): Promise<Outcome> {
  const { game, lang, day, list } = subject;
  const query = new URLSearchParams({ game, lang, day: `${day}` });
  if (list) query.set('list', list);
  return outcomeOf(await request(address, `summary?${query}`), subject);
}

export async function postResult(address: string, result: Waiting['result']): Promise<Outcome> {
  if (result.list) {
    // An old service would count it as the ordinary game's, so a summary is asked for first.
    const trial = await fetchSummary(address, result);
    if (trial.failure) return trial;
  }
  return outcomeOf(await request(address, 'results', result), result);
}
