// Everything that a game session needs from the world around it. Tests hand it a fake one.
import type { Attributes } from '../attributes.js';
import type { LoadExtra, PeekExtra } from '../engine/extras.js';
import type { Store } from './store.js';

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
  /** Runs a job once the page has been painted and has nothing better to do. */
  whenIdle(run: () => void): void;
  /** Resolves in a later task. */
  pause(): Promise<void>;
  /** Visits each item, pausing every few milliseconds. Stops when `isWanted` turns false. */
  inSlices<Item>(
    items: Iterable<Item>,
    visit?: (item: Item) => void,
    isWanted?: () => boolean,
  ): Promise<void>;
}

/** The folder that holds the files beside the module. */
export interface ExtrasFolder {
  /** Unknown until a first file has arrived or failed to. A lone copy of the module has none. */
  readonly present?: boolean;
  load: LoadExtra;
  peek: PeekExtra;
  /**
   * Runs loads that the player did not ask for, one job at a time, and none once the folder is
   * known to be empty. Never rejects.
   */
  quietly(job: () => Promise<unknown>): Promise<void>;
}

/** What became of a text that was to be shared or copied. */
export type Delivery = 'shared' | 'cancelled' | 'copied' | 'failed';

export interface Platform {
  clock: Clock;
  /** The device's storage. */
  store: Store;
  /** Storage that lasts as long as the tab. */
  tabStore: Store;
  /** The path of the page's address. */
  pagePath(): string;
  /** A number from 0 up to, but not including, 1. */
  random(): number;
  /** A random UUID. */
  randomId(): string;
  /** `assets` is the attribute: a folder, `none`, or empty for the module's own folder. */
  extrasAt(assets: string): ExtrasFolder;
  /** An address in full, if the text is an http or https one. */
  webAddress(text: string): string | undefined;
  /** Where a friend can play the issue that some attributes describe. */
  issueLink(attributes: Attributes): string | undefined;
  /** Uses the share sheet on a phone, and otherwise the clipboard. */
  share(text: string): Promise<Delivery>;
  copy(text: string): Promise<Delivery>;
  /** Reloads the page if a load has failed because the host has a newer release. */
  reloadIfOutdated(): void;
  /** Tells the publisher something in the browser's console. */
  warn(message: string): void;
}
