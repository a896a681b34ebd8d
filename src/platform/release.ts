// Recovers when the host has a newer release than the module that the browser had cached. The
// module's own extras are then gone, and a page cannot define its elements twice: it must reload.
import { STAMP } from '../generated/imports.js';
import type { Store } from './store.js';

/** The name, in the tab's history, of values that the storage refused. Every release reads it. */
const CARRIED = 'fiveLettersUnsaved';

let isOutdated = false;

/** Asks the host for this module again, which also brings the browser's cache up to date. */
export async function checkOutdated(): Promise<boolean> {
  try {
    const response = await fetch(import.meta.url, { cache: 'no-cache' });
    const isScript = response.ok && /script/.test(`${response.headers.get('content-type')}`);
    const code = await response.text();
    // The split build's files are named after their release, and go with it.
    const isGone = response.status < 429 && import.meta.url.includes(`-${STAMP}.js`);
    isOutdated = isScript ? !code.includes(STAMP) : isGone;
  } catch {
    // With the host out of reach, a reload would not help.
  }
  return isOutdated;
}

/** Moves that are only in memory cross the reload in the tab's history. */
export function reloadIfOutdated(unsaved: [key: string, value: string | null][]): void {
  if (!isOutdated) return;
  if (unsaved.length) history.replaceState({ ...history.state, [CARRIED]: unsaved }, '');
  location.reload();
}

/** Takes back what `reloadIfOutdated` carried. On a server there is no history to look in. */
export function restoreCarried(store: Store): void {
  const { [CARRIED]: unsaved, ...others } = globalThis.history?.state ?? {};
  if (!unsaved) return;
  for (const [key, value] of unsaved) store.set(key, value);
  history.replaceState(others, '');
}
