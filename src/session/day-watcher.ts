// Notices the change of day for one game, whether or not the page is awake at midnight.
import { dayAt, newestDay, startOf } from '../engine/calendar.js';
import type { Cancel } from '../platform/platform.js';
import type { ActiveGame } from './active-game.js';

/** Where each day begins first: UTC+14. The sign is the wrong way round in these names. */
const FIRST_ZONE = 'Etc/GMT-14';

/** A game that ran past midnight stays on show for this long after its last press. */
const LINGER_MS = 3_600_000;

export class DayWatcher {
  readonly #openedOn: number;
  /** When the game was last pressed on a day other than the one on which it was opened. */
  #pressedLateAt = 0;
  #cancelAlarm?: Cancel;

  constructor(private readonly active: ActiveGame) {
    this.#openedOn = active.puzzle.today();
  }

  /** Whether the game should make way for a new day's puzzle. One that is under way never does. */
  get shouldMoveOn(): boolean {
    const { puzzle, services, isUntouched, isOver } = this.active;
    if (puzzle.mode !== 'daily') return false;
    if (puzzle.upcoming) {
      const hasOpenedSomewhere = services.store.lasting && puzzle.day <= newestDay(this.#now);
      return this.#isAnotherDay || hasOpenedSomewhere;
    }
    if (!this.#isAnotherDay) return false;
    const isLingering = Math.abs(this.#now - this.#pressedLateAt) <= LINGER_MS;
    return (isUntouched || isOver) && !isLingering;
  }

  get #isAnotherDay(): boolean {
    return this.active.puzzle.today() !== this.#openedOn;
  }

  get #now(): number {
    return this.active.services.platform.clock.now();
  }

  notePress(): void {
    if (this.#isAnotherDay) this.#pressedLateAt = this.#now;
  }

  /** Sets one timer, for the next midnight. Finding that takes dozens of date conversions. */
  setAlarm(ring: () => void): void {
    const { puzzle, services } = this.active;
    const zone = puzzle.upcoming ? FIRST_ZONE : puzzle.timeZone;
    const midnight = startOf(dayAt(this.#now, zone) + 1, zone);
    this.cancelAlarm();
    this.#cancelAlarm = services.platform.clock.after(midnight - this.#now, ring);
  }

  cancelAlarm(): void {
    this.#cancelAlarm?.();
  }
}
