// The saves of one series, kept at hand, since years of them take longer to read than a tap may.
import { readSave, type Save } from '../engine/save.js';
import type { History } from '../engine/statistics.js';
import type { Store } from '../platform/store.js';

export class HistoryCache {
  readonly #saves = new Map<number, Save>();
  /** Unset until the store has been asked which keys there are. */
  #unread?: Set<string>;

  constructor(
    private readonly store: Store,
    private readonly series: string,
  ) {}

  /** Reads whatever is left to read, at once. */
  get history(): History {
    Array.from(this.catchUp());
    return this.#saves;
  }

  /** The value at a key has changed. With no key, any may have. */
  outdate(key?: string): void {
    if (!key) this.#unread = undefined;
    else if (key.startsWith(this.series)) this.#unread?.add(key);
  }

  /** Reads a save at each step. */
  *catchUp(): Generator<undefined> {
    const { store, series } = this;
    if (!this.#unread) this.#saves.clear();
    const unread = (this.#unread ??= new Set(store.keys(series)));
    for (const key of unread) {
      unread.delete(key);
      const day = key.slice(series.length);
      const save = /^\d+$/.test(day) && readSave(store.get(key));
      if (save) this.#saves.set(+day, save);
      else this.#saves.delete(+day);
      yield;
    }
  }
}
