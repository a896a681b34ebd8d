// The time until the next puzzle. It ticks only while it can be seen, and is not read aloud.
import { html, LitElement, type TemplateResult, type PropertyDeclarations } from 'lit';
import { ENGLISH_STRINGS, type Strings } from '../languages/strings.js';
import type { Countdown } from '../session/snapshot.js';

const SECONDS_A_DAY = 86_400;

/** `23:59:59`. From two days up, the days are named first. */
function timeText(seconds: number, strings: Pick<Strings, 'days'>): string {
  const days = seconds >= 2 * SECONDS_A_DAY ? Math.floor(seconds / SECONDS_A_DAY) : 0;
  const parts = [(seconds - days * SECONDS_A_DAY) / 3600, (seconds / 60) % 60, seconds % 60];
  const time = parts.map((part) => `${Math.floor(part)}`.padStart(2, '0')).join(':');
  return days ? `${strings.days({ count: days })} ${time}` : time;
}

export class CountdownElement extends LitElement {
  static override properties: PropertyDeclarations = {
    next: { attribute: false },
    strings: { attribute: false },
  };

  next?: Countdown;
  strings: Pick<Strings, 'days'> = ENGLISH_STRINGS;
  private isInView = false;
  private timer?: ReturnType<typeof setTimeout>;
  private observer?: IntersectionObserver;

  private readonly tick = (): void => this.requestUpdate();

  /** The milliseconds until the next puzzle, once that is known. */
  private get timeLeft(): number | undefined {
    const until = this.next?.until;
    return until === undefined ? undefined : Math.max(0, until - Date.now());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.tick);
    this.observer = new IntersectionObserver((entries) => {
      this.isInView = entries.at(-1)!.isIntersecting;
      this.tick();
    });
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.tick);
    this.observer?.disconnect();
    clearTimeout(this.timer);
  }

  protected override updated(): void {
    clearTimeout(this.timer);
    const left = this.timeLeft;
    const isSeen = this.isConnected && this.isInView && !document.hidden;
    if (isSeen && left) this.timer = setTimeout(this.tick, left % 1000 || 1000);
  }

  protected override render(): TemplateResult {
    const left = this.timeLeft;
    const time = left === undefined ? '' : timeText(Math.ceil(left / 1000), this.strings);
    return html`<span role="timer">
      ${this.next?.label} <span translate="no" .textContent=${time}></span>
    </span>`;
  }
}
