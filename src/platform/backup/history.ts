// Saves, restores and erases the player's whole history.
import { isSaveKey, readRecord, readSave, writeSave } from '../../engine/save.js';
import { gameNamed, MANIFESTS } from '../../games/catalogue.js';
import { inSlices, pause } from '../clock.js';
import { SETTINGS_KEY } from '../settings.js';
import type { Store } from '../store.js';
import { BackupFault, readCode, writeCode, type Entries } from './code.js';
import { disagree, isAhead, mergeSaves } from './merge.js';

/**
 * What is no history, and outlives an erase: a writer's own puzzles, results on their way to the
 * community service, and the marks that keep a day from being counted there twice.
 */
const NOT_HISTORY = /^five\.(builder|outbox|counted)\./;

/** What a restore did. */
export interface Restored {
  /** The number of games that came from the backup. One whose own result stood is not among them. */
  changed: number;
  /** Among the puzzles that had another result in the backup, how many kept which. */
  keptOwn: number;
  tookRestored: number;
}

type Verdict = 'keptOwn' | 'tookRestored';

/** A later release's save travels too, unread. */
function isSave(key: string, value: unknown): value is string {
  if (!isSaveKey(key) || typeof value !== 'string') return false;
  return !!readSave(value) || readRecord(value) === 'foreign';
}

export async function exportHistory(store: Store): Promise<string> {
  const entries: Entries = [];
  await inSlices(store.keys('five.').sort(), (key) => {
    const value = store.get(key);
    if (isSave(key, value)) entries.push([key, value]);
  });
  await pause();
  return writeCode(entries);
}

function isForPoints(key: string): boolean {
  const game = gameNamed(key.split('.')[1]);
  return !!game && !!MANIFESTS[game].scale.forPoints;
}

/** The text to store where a device has `own` and is given `restored`. */
function mergeTexts(key: string, own: string | null, restored: string): string {
  const ownSave = readSave(own);
  const restoredSave = readSave(restored);
  if (!ownSave) return readRecord(own) === 'foreign' ? own! : restored;
  if (!restoredSave) return own!;
  const joined = writeSave(mergeSaves(ownSave, restoredSave, isForPoints(key)));
  // A save that gains nothing keeps its very text, and so any field that a later release added.
  return joined === writeSave(ownSave) ? own! : joined;
}

/** Which result stands, where the two saves have different ones. */
function verdictOn(key: string, own: string | null, restored: string): Verdict | undefined {
  const ownSave = readSave(own);
  const restoredSave = readSave(restored);
  if (!ownSave || !restoredSave || !disagree(ownSave, restoredSave)) return undefined;
  return isAhead(restoredSave, ownSave, isForPoints(key)) ? 'tookRestored' : 'keptOwn';
}

/** What a restore has brought back leaves nothing for an undo to do. */
function forgetRestoredErasures(store: Store, restoredKeys: Iterable<string>): void {
  for (const key of restoredKeys) {
    if (store.erased.has(key) && store.erased.get(key) === store.get(key)) store.erased.delete(key);
  }
}

/** Merges a backup in, or throws a `BackupFault` and changes nothing. */
export async function importHistory(store: Store, text: string): Promise<Restored> {
  const entries = await readCode(text);
  await pause();
  // A text may hold several backups, and so one puzzle more than once.
  const saves = new Map<string, string>();
  await inSlices(entries, ([key, value]) => {
    if (!isSave(key, value)) throw new BackupFault('damaged');
    saves.set(key, mergeTexts(key, saves.get(key) ?? null, value));
  });

  const report: Restored = { changed: 0, keptOwn: 0, tookRestored: 0 };
  const replaced = new Map<string, string | null>();
  try {
    await inSlices(saves, ([key, restored]) => {
      const own = store.get(key);
      const verdict = verdictOn(key, own, restored);
      if (verdict) report[verdict]++;
      const value = mergeTexts(key, own, restored);
      if (value === own || store.holdsForeign(key)) return;
      if (!store.write(key, value)) throw new BackupFault('noRoom');
      replaced.set(key, own);
      if (verdict !== 'keptOwn') report.changed++;
    });
  } catch (error) {
    await inSlices([...replaced].reverse(), ([key, value]) => store.write(key, value));
    throw error;
  } finally {
    store.announce();
  }
  forgetRestoredErasures(store, replaced.keys());
  return report;
}

/** The settings stay, since one of them may be the wish to send nothing. */
export async function eraseHistory(store: Store): Promise<void> {
  const keys = store.keys('five.').filter((key) => key !== SETTINGS_KEY && !NOT_HISTORY.test(key));
  await inSlices(keys, (key) => {
    const value = store.get(key);
    const erasedBefore = store.erased.get(key) ?? null;
    if (value !== null) store.erased.set(key, mergeTexts(key, erasedBefore, value));
    store.write(key, null);
  });
  store.announce();
}

/** Brings back all that has been erased on this page, and keeps what has been played since. */
export async function undoErase(store: Store): Promise<void> {
  await inSlices([...store.erased], ([key, erased]) => {
    const playedSince = store.get(key);
    const value = playedSince === null ? erased : mergeTexts(key, erased, playedSince);
    // Where the storage is full or blocked, the value is at least kept for this page.
    if (!store.write(key, value)) store.set(key, value);
    store.erased.delete(key);
  });
  store.announce();
}
