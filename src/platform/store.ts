// Stored text by key: in the browser's storage where that works, and in memory where it does not.
import { readRecord } from '../engine/save.js';

export interface Change {
  /** Absent if any key may have changed. */
  key?: string;
  /** The game whose own press made the change, and which therefore knows of it. */
  author?: object;
}

interface SetOptions extends Pick<Change, 'author'> {
  /** What `get` has just given for this key, which saves reading it again. */
  previous?: string | null;
}

export class Store {
  /** What "Erase history" has removed since the page was opened, so that it can be undone. */
  readonly erased = new Map<string, string>();
  /** Values that could not be stored. `null` hides a stored value that could not be removed. */
  readonly #memory = new Map<string, string | null>();
  readonly #listeners = new Set<(change: Change) => void>();
  #failure: 'none' | 'untold' | 'told' = 'none';

  /** Reaching for the storage can itself throw. Without one, everything is kept in memory. */
  constructor(private readonly storage?: () => Storage) {}

  /** Whether it is meant to outlive the page. A preview's store is not. */
  get lasting(): boolean {
    return !!this.storage;
  }

  get(key: string): string | null {
    const kept = this.#memory.get(key);
    return kept === undefined ? this.#read(key) : kept;
  }

  keys(prefix: string): string[] {
    const keys = new Set([...this.#storedKeys(), ...this.#memory.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  /** Whether any key starts so. It stops at the first, where `keys` lists years of them. */
  hasAny(prefix: string): boolean {
    let isFound = [...this.#memory.keys()].some((key) => key.startsWith(prefix));
    this.#tryWithStorage((storage) => {
      for (let index = 0; !isFound && index < storage.length; index++) {
        isFound = !!storage.key(index)?.startsWith(prefix);
      }
    });
    return isFound;
  }

  /** Whether the storage holds a value in another release's format, which must be left alone. */
  holdsForeign(key: string): boolean {
    return readRecord(this.#read(key)) === 'foreign';
  }

  /**
   * Writes a value, or removes it for `null`, whatever was there, and tells nobody.
   * Says whether that worked. If it did not, nothing has changed.
   */
  write(key: string, value: string | null): boolean {
    if (value === null) {
      this.#tryWithStorage((storage) => storage.removeItem(key));
    } else if (!this.lasting) {
      this.#memory.set(key, value);
      return true;
    } else if (!this.#tryWithStorage((storage) => storage.setItem(key, value))) {
      return false;
    }
    this.#memory.delete(key);
    return true;
  }

  /** Keeps a value, for this page at least, and tells every listener. */
  set(key: string, value: string | null, { previous, author }: SetOptions = {}): void {
    const wasJustRead = previous !== undefined && !this.#memory.has(key);
    const isForeign = wasJustRead ? readRecord(previous) === 'foreign' : this.holdsForeign(key);
    if (isForeign || !this.write(key, value)) {
      this.#memory.set(key, value);
      if (this.#failure === 'none') this.#failure = 'untold';
    }
    this.announce({ key, author });
  }

  /** The values that the storage refused, which would be lost with the page. */
  unsaved(): [key: string, value: string | null][] {
    return [...this.#memory];
  }

  /** True the first time that it is asked after a failure to store, so that one widget says so. */
  takeFailure(): boolean {
    if (this.#failure !== 'untold') return false;
    this.#failure = 'told';
    return true;
  }

  /** Listens to changes made on this page. Gives a function that stops listening. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(change: Change = {}): void {
    for (const listener of [...this.#listeners]) listener(change);
  }

  #read(key: string): string | null {
    try {
      return this.storage?.().getItem(key) ?? null;
    } catch {
      return null;
    }
  }

  #storedKeys(): string[] {
    try {
      return Object.keys(this.storage?.() ?? {});
    } catch {
      return [];
    }
  }

  #tryWithStorage(change: (storage: Storage) => void): boolean {
    try {
      if (this.storage) change(this.storage());
      return true;
    } catch {
      return false;
    }
  }
}
