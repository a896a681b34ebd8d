// What the widget has to say: passing messages, lasting notices, and speech for screen readers.
import type { Locale } from '../languages/en.js';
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
    const checkChoice = (name: string, takes: string[], value?: string): string =>
      value && !takes.includes(value) ? complaint(strings, name, takes) : '';
    const checkAddress = (name: string, value?: string): string =>
      value && !this.platform.webAddress(value) ? complaint(strings, name, 'address') : '';

    const notices = [
      checkChoice('theme', THEMES, page.theme),
      checkChoice('keys', KEYS, page.keys),
      checkChoice('clues', CLUES, page.clues),
      checkAddress('share-url', page.shareUrl),
      checkAddress('tally', page.tally),
      checkAddress('won-link', page.wonLink),
      checkAddress('home-url', page.homeUrl),
      this.cannotSave ? strings.unsaved : '',
    ];
    return notices.filter((notice) => notice && !this.#dismissed.has(notice));
  }

  dismiss(notices: readonly string[]): void {
    for (const notice of notices) this.#dismissed.add(notice);
  }
}
