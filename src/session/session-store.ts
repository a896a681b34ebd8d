// Holds a session's state. `update` is the only way to change it, and publishes every change.
import type { Cancel, Platform } from '../platform/platform.js';
import { snapshotOf } from './screen/screen.js';
import type { Snapshot } from './snapshot.js';
import { INITIAL_STATE, type SessionState } from './state.js';

const FLASH_MS = 3500;

export type SessionEvent =
  | { type: 'ready' | 'move' | 'end' }
  | { type: 'refuse'; reason: string }
  | { type: 'share'; text: string }
  | { type: 'panel'; panel: string | null };

export interface SessionListener {
  onSnapshot(snapshot: Snapshot): void;
  onEvent(event: SessionEvent): void;
}

export type Change = Partial<SessionState>;

function isData(value: unknown): value is Record<string, unknown> {
  if (Array.isArray(value)) return true;
  return !!value && Object.getPrototypeOf(value) === Object.prototype;
}

/** A value equal to `next`, whose unchanged parts are those of `old`, so that drawing skips them. */
export function keepUnchanged<Value>(old: unknown, next: Value): Value {
  if (old === next || !isData(old) || !isData(next)) return next;
  const merged = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  const keys = Object.keys(next);
  for (const key of keys) merged[key] = keepUnchanged(old[key], next[key]);

  const hasSameParts = (other: Record<string, unknown>): boolean =>
    Object.keys(other).length === keys.length &&
    keys.every((key) => key in other && other[key] === merged[key]);
  if (Array.isArray(old) === Array.isArray(next) && hasSameParts(old)) return old as Value;
  return hasSameParts(next) ? next : (merged as Value);
}

/** A live region is silent when its text stays the same, so a repeat gains or loses a space. */
const differingFrom = (last: string, text: string): string =>
  text && text === last ? `${text}\u00a0` : text;

export class SessionStore {
  #state: Readonly<SessionState> = INITIAL_STATE;
  #snapshot: Snapshot;
  #cancelFlash?: Cancel;

  constructor(
    readonly platform: Platform,
    readonly listener: SessionListener,
  ) {
    this.#snapshot = snapshotOf(this.#state);
  }

  get state(): Readonly<SessionState> {
    return this.#state;
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  update(change: Change): void {
    const before = this.#state;
    const state = { ...before, ...change };
    if (change.announcement)
      state.announcement = differingFrom(before.announcement, change.announcement);
    if (change.flash !== undefined) {
      state.flash = differingFrom(before.flash, change.flash);
      this.#timeFlash(state.flash);
    }
    this.#state = state;

    const old = this.#snapshot;
    const snapshot = keepUnchanged(old, snapshotOf(state));
    if (snapshot === old) return;
    this.#snapshot = snapshot;
    this.listener.onSnapshot(snapshot);
    const panel = snapshot.panel?.name;
    if (panel !== old.panel?.name) this.listener.onEvent({ type: 'panel', panel: panel ?? null });
  }

  #timeFlash(text: string): void {
    this.#cancelFlash?.();
    const clear = (): void => this.update({ flash: '' });
    this.#cancelFlash = text ? this.platform.clock.after(FLASH_MS, clear) : undefined;
  }
}
