// Stored text by key: localStorage where it works, and memory where it does not.
import { readRecord } from '../engine/save.js';

/** Fired on `window` after a change, since the browser's own `storage` event reaches only other tabs. */
export const STORE_EVENT = 'five-storage';

/** The event's `detail` is the key, if only one has changed. */
export const announceChange = (detail?: string): void =>
  void dispatchEvent(new CustomEvent(STORE_EVENT, { detail }));

/** The one key that has changed, by that event or the browser's own. */
export const changedKey = (
  event?: Partial<StorageEvent & CustomEvent<string>>,
): string | undefined => event?.key ?? event?.detail;

export class Store {
  /** Something could not be kept beyond this page. */
  failed = false;
  readonly #memory = new Map<string, string | null>();

  /** A store that is not `lasting` leaves localStorage alone. */
  constructor(readonly lasting: boolean) {}

  #attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return this.lasting ? use(localStorage) : undefined;
    } catch {
      return undefined;
    }
  }

  get(key: string): string | null {
    const kept = this.#memory.get(key);
    return kept !== undefined ? kept : (this.#attempt((storage) => storage.getItem(key)) ?? null);
  }

  keys(prefix: string): string[] {
    const keys = (this.#attempt(Object.keys) ?? []).concat([...this.#memory.keys()]);
    return [...new Set(keys.filter((key) => key.startsWith(prefix)))];
  }

  /** Writes or, with `null`, removes a value, whatever was there. Says whether that worked; if not, nothing has changed. */
  write(key: string, value: string | null): boolean {
    const written = this.#attempt(
      (storage) => (value === null ? storage.removeItem(key) : storage.setItem(key, value), true),
    );
    if (written || value === null) this.#memory.delete(key);
    else if (!this.lasting) this.#memory.set(key, value);
    return written ?? (!this.lasting || value === null);
  }

  /** Keeps a value, for this page at least, and tells every widget. A value in another release's format is never written over. */
  set(key: string, value: string | null): void {
    const foreign =
      readRecord(this.#attempt((storage) => storage.getItem(key)) ?? null) === 'foreign';
    if (foreign || !this.write(key, value)) {
      this.#memory.set(key, value);
      this.failed = true;
    }
    announceChange(key);
  }
}

export const deviceStore = new Store(true);
