// Empties the outbox, and notes in each result's mark what became of it.
import { openDays } from '../engine/open-days.js';
import type { Store } from '../platform/store.js';
import {
  COUNTED,
  forgetClosedMarks,
  keep,
  OUTBOX,
  recordAt,
  type Mark,
  type Waiting,
} from '../session/outbox.js';
import { postResult, type Outcome } from './service.js';

/** Each store's requests that have no answer yet, by address and name. */
const underWay = new WeakMap<Store, Map<string, Promise<Outcome>>>();

/** The results in the outbox, by the names in their keys. */
function outboxOf(store: Store): [string, Waiting][] {
  return store.keys(OUTBOX).flatMap((key) => {
    const waiting = recordAt<Waiting>(store, key);
    return waiting?.result ? [[key.slice(OUTBOX.length), waiting]] : [];
  });
}

export const waitingFor = (store: Store, address: string): [string, Waiting][] =>
  outboxOf(store).filter(([, { to, listTo }]) => (to ?? listTo) === address);

/** Deletes the waiting results and the marks whose last day has closed. */
export function forgetClosed(store: Store, now: number): void {
  const { first } = openDays(now);
  for (const [name, { lastDay, result }] of outboxOf(store)) {
    if ((lastDay ?? result.day) < first) store.write(OUTBOX + name, null);
  }
  forgetClosedMarks(store, now);
}

/** Points a waiting result at the address that its page gives now, which may be a correction. */
export function redirect(store: Store, name: string, address: string): void {
  const waiting = recordAt<Waiting>(store, OUTBOX + name);
  if (!waiting?.result) return;
  const field = waiting.result.list ? 'listTo' : 'to';
  if (waiting[field] !== address) keep(store, OUTBOX + name, { ...waiting, [field]: address });
}

async function send(
  store: Store,
  address: string,
  [name, { result }]: [string, Waiting],
): Promise<Outcome> {
  const outcome = await postResult(address, result);
  if (outcome.failure && outcome.failure.kind !== 'invalid') return outcome;
  // A result that an older widget queued has no mark yet.
  const mark = recordAt<Mark>(store, COUNTED + name) ?? {
    score: result.score,
    lastDay: result.day,
  };
  store.write(OUTBOX + name, null);
  keep(store, COUNTED + name, { ...mark, countedBy: outcome.summary ? address : false });
  return outcome;
}

/** Sends each result that waits for an address, unless it is on its way. Gives them by name. */
export function sendWaiting(store: Store, address: string): Map<string, Promise<Outcome>> {
  const requests = underWay.get(store) ?? new Map<string, Promise<Outcome>>();
  underWay.set(store, requests);
  const outcomes = new Map<string, Promise<Outcome>>();
  for (const entry of waitingFor(store, address)) {
    const [name] = entry;
    const id = `${address} ${name}`;
    const outcome =
      requests.get(id) ?? send(store, address, entry).finally(() => requests.delete(id));
    requests.set(id, outcome);
    outcomes.set(name, outcome);
  }
  return outcomes;
}
