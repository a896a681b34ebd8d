// Talks to the community service.
import { readRecord } from '../engine/save.js';
import type { Distribution } from '../engine/statistics.js';
import { OUTBOX } from '../session/outbox.js';
import type { Store } from '../platform/store.js';

const PATIENCE = 10_000;

export interface Period {
  plays: number;
  lost: number;
  average: number | null;
  distribution: Distribution;
  top: number[];
}

export type Summary = Record<'today' | 'month' | 'overall', Period>;

const isNumbers = (values: unknown): boolean =>
  Array.isArray(values) && values.every(Number.isFinite);

const isPeriod = (period?: Period): boolean =>
  !!period?.distribution &&
  isNumbers([
    period.plays,
    period.lost,
    period.average ?? 0,
    ...Object.values(period.distribution),
  ]) &&
  isNumbers(period.top);

const ask = (address: string, route: string, init?: RequestInit): Promise<Response | undefined> =>
  fetch(`${address.replace(/\/*([?#].*)?$/, '')}/v1/${route}`, {
    ...init,
    credentials: 'omit',
    referrerPolicy: 'strict-origin',
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => undefined);

/** Whatever else answers at the address, such as a hotel's login page, is no summary. */
async function summaryIn(response?: Response): Promise<Summary | undefined> {
  const summary = response?.ok
    ? ((await response.json().catch(() => undefined)) as Summary | undefined)
    : undefined;
  return summary && [summary.today, summary.month, summary.overall].every(isPeriod)
    ? summary
    : undefined;
}

export const fetchSummary = async (
  address: string,
  game: string,
  lang: string,
  day: number,
): Promise<Summary | undefined> =>
  summaryIn(await ask(address, `summary?${new URLSearchParams({ game, lang, day: `${day}` })}`));

const underWay = new Map<string, Promise<Summary | undefined>>();

async function post(
  store: Store,
  key: string,
  address: string,
  result: unknown,
): Promise<Summary | undefined> {
  // A string goes as text/plain, which needs no preflight.
  const response = await ask(address, 'results', { method: 'POST', body: JSON.stringify(result) });
  const summary = await summaryIn(response);
  const status = response?.status ?? 0;
  const refusedForGood = status >= 400 && status < 500 && status !== 408 && status !== 429;
  if (summary || refusedForGood) store.write(key, null);
  underWay.delete(key);
  return summary;
}

/** Sends each waiting result that is meant for an address. Gives the replies by the results' keys. */
export function sendWaiting(
  store: Store,
  address: string,
): Map<string, Promise<Summary | undefined>> {
  for (const key of store.keys(OUTBOX)) {
    const record = readRecord(store.get(key));
    if (typeof record === 'object' && record.to === address && !underWay.has(key))
      underWay.set(key, post(store, key, address, record.result));
  }
  return new Map(underWay);
}
