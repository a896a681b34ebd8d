// Saves, restores and erases the player's whole history.
import { readRecord, readSave, writeSave } from '../../engine/save.js';
import { SETTINGS_KEY } from '../settings.js';
import { inSlices, pause } from '../clock.js';
import type { Store } from '../store.js';
import { BackupFault, readCode, writeCode, type Entries } from './code.js';
import { mergeSaves } from './merge.js';

/** A day's save: game, language, perhaps a series, and the day. */
const SAVE_KEY = /^five\.(?!outbox\.)[a-z]+\.[a-z]{2}\.([a-z][\da-z-]*\.)?\d{1,6}$/;

/** A later release's save travels too, unread. */
const isSave = (key: string, value: unknown): value is string =>
  SAVE_KEY.test(key) &&
  typeof value === 'string' &&
  (!!readSave(value) || readRecord(value) === 'foreign');

export async function exportHistory(store: Store): Promise<string> {
  const entries: Entries = [];
  await inSlices(store.keys('five.').sort(), (key) => {
    const value = store.get(key);
    if (isSave(key, value)) entries.push([key, value]);
  });
  await pause();
  return writeCode(entries);
}

function merged(own: string | null, restored: string): string {
  const [ownSave, restoredSave] = [readSave(own), readSave(restored)];
  if (!ownSave) return readRecord(own) === 'foreign' ? own! : restored;
  const joined = restoredSave && writeSave(mergeSaves(ownSave, restoredSave));
  // A save that gains nothing keeps its very text, and with it any field that a later release added.
  return joined && joined !== writeSave(ownSave) ? joined : own!;
}

/** Merges a backup in and gives the number of puzzles that changed, or throws a `BackupFault` and changes nothing. */
export async function importHistory(store: Store, text: string): Promise<number> {
  const entries = await readCode(text);
  await pause();
  await inSlices(entries, ([key, value]) => {
    if (!isSave(key, value)) throw new BackupFault('damaged');
  });

  const undo = new Map<string, string | null>();
  try {
    await inSlices(entries, ([key, restored]) => {
      const own = store.get(key);
      const value = merged(own, restored);
      if (value === own || store.holdsForeign(key)) return;
      if (!store.write(key, value)) throw new BackupFault('noRoom');
      if (!undo.has(key)) undo.set(key, own);
    });
  } catch (error) {
    await inSlices([...undo].reverse(), ([key, value]) => store.write(key, value));
    throw error;
  } finally {
    store.announce();
  }
  return undo.size;
}

/** The settings stay: one of them may be the wish to send nothing. */
export async function eraseHistory(store: Store): Promise<void> {
  await inSlices(store.keys('five.'), (key) => key !== SETTINGS_KEY && store.write(key, null));
  store.announce();
}
