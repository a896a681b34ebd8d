// One request to the community service, from the widget or from results.html.
import type { Distribution } from '../engine/statistics.js';
import { withinTime } from '../platform/timeout.js';

const PATIENCE_MS = 10_000;

export interface Reply {
  /** 0 if nothing that the page may read came in time. */
  status: number;
  /** Empty unless the answer was a JSON object. */
  body: Record<string, unknown>;
  /** Seconds, or a date. */
  retryAfter?: string | null;
}

/** What the service says of a day, an issue or a longer period. */
export interface Figures {
  /** Losses included. */
  plays: number;
  lost: number;
  average: number | null;
  distribution: Distribution;
}

/** Whatever else answers at the address, such as a hotel's login page, gives no figures. */
export function isFigures(value: unknown): value is Figures {
  const { plays, lost, average, distribution } = (value ?? {}) as Partial<Figures>;
  if (!distribution) return false;
  return [plays, lost, average ?? 0, ...Object.values(distribution)].every(Number.isFinite);
}

/** An address without a query, a fragment or a final slash. */
export const baseOf = (address: string): string => address.replace(/\/*([?#].*)?$/, '');

/** Gets a route, or posts a body to it. Sends no cookie and no page's path. Never rejects. */
export function request(address: string, route: string, body?: object): Promise<Reply> {
  async function ask(signal: AbortSignal): Promise<Reply> {
    const response = await fetch(`${baseOf(address)}/v1/${route}`, {
      method: body ? 'POST' : 'GET',
      // A string goes as text/plain, which needs no preflight.
      body: body && JSON.stringify(body),
      credentials: 'omit',
      referrerPolicy: 'strict-origin',
      signal,
    });
    const answer: unknown = await response.json().catch(() => undefined);
    const retryAfter = response.headers.get('Retry-After');
    return { status: response.status, body: Object(answer), retryAfter };
  }
  return withinTime(PATIENCE_MS, ask).catch(() => ({ status: 0, body: {} }));
}
