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
import type { Services } from '../session/services.js';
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
    if ((lastDay ?? result.day!) < first) store.write(OUTBOX + name, null);
  }
  forgetClosedMarks(store, now);
}

/** Points a waiting result at the address that its page gives now, which may be a correction. */
export function redirect(store: Store, name: string, address: string): void {
  const waiting = recordAt<Waiting>(store, OUTBOX + name);
  if (!waiting?.result) return;
  const { lastDay, result } = waiting;
  if (waiting.to !== address) keep(store, OUTBOX + name, { to: address, lastDay, result });
}

async function send(
  services: Services,
  address: string,
  [name, { result }]: [string, Waiting],
): Promise<Outcome> {
  const { store } = services;
  const outcome = await postResult(services, address, result);
  if (outcome.failure && outcome.failure.kind !== 'invalid') return outcome;
  store.write(OUTBOX + name, null);
  const mark = recordAt<Mark>(store, COUNTED + name);
  if (mark) keep(store, COUNTED + name, { ...mark, countedBy: outcome.summary ? address : false });
  return outcome;
}

/** Sends each result that waits for an address, unless it is on its way. Gives them by name. */
export function sendWaiting(services: Services, address: string): Map<string, Promise<Outcome>> {
  const { store } = services;
  const requests = underWay.get(store) ?? new Map<string, Promise<Outcome>>();
  underWay.set(store, requests);
  const outcomes = new Map<string, Promise<Outcome>>();
  for (const entry of waitingFor(store, address)) {
    const [name] = entry;
    const id = `${address} ${name}`;
    const outcome =
      requests.get(id) ?? send(services, address, entry).finally(() => requests.delete(id));
    requests.set(id, outcome);
    outcomes.set(name, outcome);
  }
  return outcomes;
}
