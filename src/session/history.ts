// Keeps the saves of one series in memory, since years of them take too long to read at a tap.
import { readSave, readSaveKey, type Save, type SaveKey } from '../engine/save.js';
import type { History } from '../engine/statistics.js';
import type { Store } from '../platform/store.js';

/** Which stored values belong to a series, and where in it. */
export interface Filing {
  /** What all their keys start with. */
  prefix: string;
  holds(key: SaveKey): boolean;
  /** The day or the number that a save counts for, if that is not the one in its key. */
  slotOf?(key: SaveKey, save: Save): number | undefined;
}

/** Unfinished, then lost, then won. Of two that are alike, the one on time is higher. */
function rank({ scores: [score], when }: Save): number {
  if (score === undefined) return 0;
  return (score === null ? 1 : 3) + (when === 'late' ? 0 : 1);
}

/**
 * A corrected word leaves two saves in one slot, and the first in this order stands for it. Of two
 * that are alike it is the longer, since the other may have been played with the word known.
 */
const byStanding = (one: Save, other: Save): number =>
  rank(other) - rank(one) || other.moves.length - one.moves.length;

export class SaveHistory {
  readonly #byKey = new Map<string, { slot: number; save: Save }>();
  #bySlot?: Map<number, Save>;
  /** The keys that are still to be read. Unset until the store has been asked for its keys. */
  #unread?: Set<string>;

  constructor(
    private readonly store: Store,
    private readonly filing: Filing,
  ) {}

  /** The saves by day or by number. Whatever is still unread is read at once. */
  get saves(): History {
    this.#readAll();
    if (this.#bySlot) return this.#bySlot;
    const bySlot = new Map<number, Save>();
    for (const { slot, save } of this.#byKey.values()) {
      const other = bySlot.get(slot);
      if (!other || byStanding(save, other) < 0) bySlot.set(slot, save);
    }
    this.#bySlot = bySlot;
    return bySlot;
  }

  /** The saves in one slot by their keys, the one that stands for it first. */
  savesIn(slot: number): { key: string; save: Save }[] {
    this.#readAll();
    const inSlot = [...this.#byKey].filter(([, each]) => each.slot === slot);
    const found = inSlot.map(([key, { save }]) => ({ key, save }));
    return found.sort((one, other) => byStanding(one.save, other.save));
  }

  /** Notes that the value at a key has changed. With no key, any may have. */
  outdate(key?: string): void {
    if (!key) this.#unread = undefined;
    else if (key.startsWith(this.filing.prefix)) this.#unread?.add(key);
  }

  /** Reads one unread save at each step. */
  *catchUp(): Generator<undefined> {
    if (!this.#unread) {
      this.#byKey.clear();
      this.#bySlot = undefined;
      this.#unread = new Set(this.store.keys(this.filing.prefix));
    }
    const unread = this.#unread;
    for (const key of unread) {
      unread.delete(key);
      this.#read(key);
      yield;
    }
  }

  #readAll(): void {
    const steps = this.catchUp();
    while (!steps.next().done);
  }

  #read(key: string): void {
    const { filing } = this;
    const parts = readSaveKey(key);
    if (!parts || !filing.holds(parts)) return;
    const save = readSave(this.store.get(key));
    const slot = save && (filing.slotOf ? filing.slotOf(parts, save) : parts.slot);
    if (save && slot !== undefined) this.#byKey.set(key, { slot, save });
    else this.#byKey.delete(key);
    this.#bySlot = undefined;
  }
}
