// The player's settings, shared by every game and language.
import { FORMAT, readRecord } from '../engine/save.js';
import { LAYOUTS, type Layout } from '../languages/layouts.js';
import type { Store } from './store.js';

export const SETTINGS_KEY = 'five.settings';

export interface Settings {
  /** The names of the settings that are on, among which are games' optional rules. */
  switchedOn: string[];
  contrast: boolean;
  /** Share a result as a sentence. */
  sentence: boolean;
  /** Send results to the page's community service, if it has one. */
  send: boolean;
  enterRight: boolean;
  /** Show a key that types a blank. */
  blankKey: boolean;
  theme?: 'light' | 'dark';
  layout?: Layout;
}

function recordOf(store: Store): Record<string, unknown> {
  const record = readRecord(store.get(SETTINGS_KEY));
  return typeof record === 'object' ? record : {};
}

function readSettings(record: Record<string, unknown>): Settings {
  const { contrast, sentence, send, theme, layout } = record;
  return {
    switchedOn: Object.keys(record).filter((name) => record[name] === true),
    contrast: contrast === true,
    sentence: sentence === true,
    send: send !== false,
    enterRight: record.enterRight === true,
    blankKey: record.blankKey === true,
    theme: theme === 'light' || theme === 'dark' ? theme : undefined,
    layout: Object.keys(LAYOUTS).find((name): name is Layout => name === layout),
  };
}

export const DEFAULT_SETTINGS = readSettings({});

export const settingsOf = (store: Store): Settings => readSettings(recordOf(store));

/** Settings that this release does not know are kept. */
export const changeSetting = (store: Store, name: string, value: boolean | string): void =>
  store.set(SETTINGS_KEY, JSON.stringify({ ...recordOf(store), v: FORMAT, [name]: value }));
