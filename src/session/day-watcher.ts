// Notices the change of day for one game, whether or not the page is awake at midnight.
import { dayAt, startOf } from '../engine/calendar.js';
import type { Cancel } from '../platform/platform.js';
import type { ActiveGame } from './active-game.js';
import { STILL_PLAYING_MS } from './open.js';

/** Where each day begins first: UTC+14. The sign is the wrong way round in these names. */
const FIRST_ZONE = 'Etc/GMT-14';

export class DayWatcher {
  readonly #openedOn: number;
  #pressedAt = 0;
  #wasPressedAfterMidnight = false;
  #cancelAlarm?: Cancel;

  /** `isDetour` says that the player has left the page's daily puzzle for this one. */
  constructor(
    private readonly active: ActiveGame,
    private readonly isDetour: boolean,
  ) {
    this.#openedOn = active.puzzle.today();
    if (isDetour) this.#pressedAt = this.#now;
  }

  /** Whether the game should make way for a new day's puzzle. */
  get shouldMoveOn(): boolean {
    const { puzzle, isDated, isPast, isUntouched, isOver } = this.active;
    if (puzzle.upcoming) return this.#isAnotherDay || puzzle.day <= puzzle.latestDay();
    const isStillPlaying = Math.abs(this.#now - this.#pressedAt) <= STILL_PLAYING_MS;
    if (this.isDetour) {
      const isOvertaken = puzzle.mode === 'daily' && isPast;
      return (this.#isAnotherDay || isOvertaken) && !isStillPlaying;
    }
    // What the page itself asks for stays, unless it is the kind of puzzle that days replace.
    if (!this.#isAnotherDay || !isDated || !this.#isReplacedInTime) return false;
    // The result of a game that ran past midnight stays on show for a while.
    if (isStillPlaying && this.#wasPressedAfterMidnight) return false;
    return isUntouched || isOver;
  }

  /** A writer's last issue stays when it is late, but a new one may have been added since. */
  get #isReplacedInTime(): boolean {
    const { mode, issue } = this.active.puzzle;
    return mode === 'daily' || issue !== undefined;
  }

  get #isAnotherDay(): boolean {
    return this.active.puzzle.today() !== this.#openedOn;
  }

  get #now(): number {
    return this.active.services.platform.clock.now();
  }

  notePress(): void {
    this.#pressedAt = this.#now;
    this.#wasPressedAfterMidnight = this.#isAnotherDay;
  }

  /** Sets one timer, for the next midnight. Finding that takes dozens of date conversions. */
  setAlarm(ring: () => void): void {
    const { puzzle, services } = this.active;
    const zone = puzzle.upcoming ? FIRST_ZONE : puzzle.timeZone;
    const midnight = startOf(dayAt(this.#now, zone) + 1, zone);
    // A detour that outlived midnight ends when the player has left it for long enough.
    const left = this.#pressedAt + STILL_PLAYING_MS + 1;
    const isWaitingForPlayer = this.isDetour && this.#isAnotherDay && left > this.#now;
    const due = isWaitingForPlayer ? Math.min(left, midnight) : midnight;
    this.cancelAlarm();
    this.#cancelAlarm = services.platform.clock.after(due - this.#now, ring);
  }

  cancelAlarm(): void {
    this.#cancelAlarm?.();
  }
}
