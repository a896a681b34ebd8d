// What the widget has to say: passing messages, lasting notices, and speech for screen readers.
import type { Locale } from '../locales/en.js';
import type { Cancel, Platform } from '../platform/platform.js';
import { complaint, type PageOptions } from './options.js';

const FLASH_MS = 3500;

const THEMES = ['auto', 'light', 'dark'];
const CLUES = ['after', 'shown', 'asked'];
const KEYS = ['auto', 'focus'];

/** A live region is silent when its text stays the same, so a repeat gains or loses a space. */
const differingFrom = (last: string, text: string): string =>
  text && text === last ? `${text}\u00a0` : text;

export class Messages {
  /** Shown over the board for a few seconds. */
  flashed = '';
  /** For screen readers alone. */
  announced = '';
  /** This is the one widget on the page that says that nothing can be saved. */
  cannotSave = false;
  #cancelFlash?: Cancel;
  readonly #dismissed = new Set<string>();

  /** `onChange` is called when a flashed message runs out. */
  constructor(
    private readonly platform: Platform,
    private readonly onChange: () => void,
  ) {}

  flash(text: string): void {
    this.#cancelFlash?.();
    this.flashed = differingFrom(this.flashed, text);
    this.#cancelFlash = this.platform.clock.after(FLASH_MS, () => {
      this.clearFlash();
      this.onChange();
    });
  }

  clearFlash(): void {
    this.#cancelFlash?.();
    this.flashed = '';
  }

  announce(text: string): void {
    this.announced = differingFrom(this.announced, text);
  }

  /** What is amiss without stopping the game, less what the player has dismissed. */
  notices(page: PageOptions, strings: Locale): string[] {
    const choices = [
      ['theme', page.theme, THEMES],
      ['keys', page.keys, KEYS],
      ['clues', page.clues, CLUES],
    ] as const;
    const addresses = {
      'share-url': page.shareUrl,
      tally: page.tally,
      'won-link': page.wonLink,
      'home-url': page.homeUrl,
    };

    const notices: string[] = [];
    for (const [name, value, takes] of choices) {
      if (value && !takes.includes(value)) notices.push(complaint(strings, name, takes));
    }
    for (const [name, value] of Object.entries(addresses)) {
      const isBad = value && !this.platform.webAddress(value);
      if (isBad) notices.push(complaint(strings, name, 'address'));
    }
    if (this.cannotSave) notices.push(strings.unsaved);
    return notices.filter((notice) => !this.#dismissed.has(notice));
  }

  dismiss(notices: readonly string[]): void {
    for (const notice of notices) this.#dismissed.add(notice);
  }
}
