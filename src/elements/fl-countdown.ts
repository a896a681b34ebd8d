// The time until the next puzzle. It ticks only while it can be seen, and a screen reader is not told of the ticks.
import { html, LitElement, type TemplateResult } from 'lit';
import type { Puzzle } from '../session/puzzle.js';
import { startOf } from '../engine/calendar.js';
import type { Locale } from '../locales/en.js';

const DAY = 86_400;

export class Countdown extends LitElement {
  static override properties = { puzzle: { attribute: false }, strings: { attribute: false } };

  puzzle?: Pick<Puzzle, 'rhythm' | 'day' | 'timeZone' | 'next'>;
  strings?: Pick<Locale, 'days'>;
  #until = 0;
  #isInView = false;
  #timer?: ReturnType<typeof setTimeout>;
  #observer?: IntersectionObserver;

  readonly #tick = (): void => {
    clearTimeout(this.#timer);
    this.requestUpdate();
    const left = this.#until - Date.now();
    if (this.#isInView && !document.hidden && left > 0)
      this.#timer = setTimeout(this.#tick, left % 1000 || 1000);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#tick);
    this.#observer = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)!.isIntersecting;
      this.#tick();
    });
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.#tick);
    this.#observer?.disconnect();
    clearTimeout(this.#timer);
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!this.puzzle || !changed.has('puzzle')) return;
    const { rhythm, day, timeZone } = this.puzzle;
    this.#until = startOf(rhythm.day(rhythm.turn(day) + 1), timeZone);
  }

  protected override render(): TemplateResult {
    const left = Math.max(0, Math.ceil((this.#until - Date.now()) / 1000));
    const days = left >= 2 * DAY ? Math.floor(left / DAY) : 0;
    const time = [(left - days * DAY) / 3600, (left / 60) % 60, left % 60]
      .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
      .join(':');
    return html`<span role="timer"
      >${this.puzzle?.next}
      <span
        translate="no"
        .textContent=${days ? `${this.strings?.days(days)} ${time}` : time}
      ></span
    ></span>`;
  }
}
