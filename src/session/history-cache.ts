// Keeps the saves of one series in memory, since years of them take too long to read at a tap.
import { isSlot, readSave, type Save } from '../engine/save.js';
import type { History } from '../engine/statistics.js';
import type { Store } from '../platform/store.js';

export class HistoryCache {
  readonly #saves = new Map<number, Save>();
  /** The keys that are still to be read. Unset until the store has been asked for its keys. */
  #unread?: Set<string>;

  constructor(
    private readonly store: Store,
    private readonly series: string,
  ) {}

  /** The saves by day. Whatever is still unread is read at once. */
  get history(): History {
    Array.from(this.catchUp());
    return this.#saves;
  }

  /** Notes that the value at a key has changed. With no key, any may have. */
  outdate(key?: string): void {
    if (!key) this.#unread = undefined;
    else if (key.startsWith(this.series)) this.#unread?.add(key);
  }

  /** Reads one unread save at each step. */
  *catchUp(): Generator<undefined> {
    if (!this.#unread) {
      this.#saves.clear();
      this.#unread = new Set(this.store.keys(this.series));
    }
    const unread = this.#unread;
    for (const key of unread) {
      unread.delete(key);
      this.#read(key);
      yield;
    }
  }

  #read(key: string): void {
    const day = key.slice(this.series.length);
    if (!isSlot(this.series, day)) return;
    const save = readSave(this.store.get(key));
    if (save) this.#saves.set(Number(day), save);
    else this.#saves.delete(Number(day));
  }
}
