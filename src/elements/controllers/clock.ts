// Notices the change of day, whether the page is awake for it or not.
import { dayAt, newestDay, startOf } from '../../engine/calendar.js';
import type { Widget } from '../widget.js';

/** Where each day begins first. The sign is the wrong way round in these names. */
const FIRST_ZONE = 'Etc/GMT-14';

/** A game that ran past midnight keeps its result on show for this long after the last press. */
const LINGER = 3_600_000;

export class Clock {
  #openedOn?: number;
  #playedOverAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly widget: Widget) {}

  listen(signal: AbortSignal): void {
    const wake = (): void => {
      if (document.hidden) return;
      this.wake();
      this.widget.errands.whenIdle();
    };
    for (const type of ['visibilitychange', 'focus', 'pageshow'])
      addEventListener(type, wake, { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** A puzzle has just opened. */
  start(): void {
    this.#openedOn = this.widget.sitting?.puzzle.today();
    this.#playedOverAt = 0;
    this.#setAlarm();
  }

  readonly wake = (): void => {
    this.widget.sync();
    if (!this.#moveOn()) this.#setAlarm();
  };

  /** Gives a promise if the press belongs to a new day's puzzle, which is opening. */
  beforePress(): Promise<void> | undefined {
    const opening = this.#moveOn();
    if (!opening && this.widget.sitting?.puzzle.today() !== this.#openedOn)
      this.#playedOverAt = Date.now();
    return opening;
  }

  /** Opens the new day's puzzle, unless that would take a game away from its player. */
  #moveOn(): Promise<void> | undefined {
    const { sitting, opener } = this.widget;
    if (sitting?.puzzle.mode !== 'daily') return undefined;
    const { upcoming, day, today } = sitting.puzzle;
    const isDue =
      today() !== this.#openedOn ||
      (upcoming && sitting.store.lasting && day <= newestDay(Date.now()));
    const isFree = (): boolean =>
      (sitting.isUntouched || sitting.result !== undefined) &&
      Math.abs(Date.now() - this.#playedOverAt) > LINGER;
    return isDue && (upcoming || isFree()) ? opener.open() : undefined;
  }

  #setAlarm(): void {
    clearTimeout(this.#timer);
    const { sitting, host } = this.widget;
    if (!sitting || !host.isConnected) return;
    const zone = sitting.puzzle.upcoming ? FIRST_ZONE : sitting.puzzle.timeZone;
    const now = Date.now();
    this.#timer = setTimeout(this.wake, startOf(dayAt(now, zone) + 1, zone) - now);
  }
}
