// What the widget has to say: passing messages, lasting notices, and sentences for screen readers alone.
import { complaint, webAddress } from '../../session/options.js';
import type { Widget } from '../widget.js';

const FLASH = 3500;

const CHOICES = { theme: ['auto', 'light', 'dark'], keys: ['auto', 'focus'] };

/** The messages of the one widget on the page that says that nothing can be saved. */
let warner: WeakRef<Messages> | undefined;

/** A live region is silent when its text stays the same, so a repeat gains or loses a space. */
const afresh = (text: string, last: string): string =>
  text && text === last ? `${text}\u00a0` : text;

export class Messages {
  flashed = '';
  #timer?: ReturnType<typeof setTimeout>;
  readonly #dismissed = new Set<string>();

  constructor(private readonly widget: Widget) {}

  readonly flash = (text: string): void => {
    clearTimeout(this.#timer);
    this.flashed = afresh(text, this.flashed);
    if (text) this.#timer = setTimeout(this.flash, FLASH, '');
    this.widget.redraw();
  };

  announce(text: string): void {
    const region = this.widget.root?.querySelector('.unseen');
    // Changing a text node costs less than replacing it.
    const node = region?.childNodes.length === 1 ? region.firstChild : region;
    if (node) node.textContent = afresh(text, node.textContent!);
  }

  /** Once something could not be saved, the first widget to get here is the one that says so. */
  claimWarning(): void {
    if (warner || !this.widget.store.failed) return;
    warner = new WeakRef(this);
    this.widget.redraw();
  }

  /** What is amiss without stopping the game. */
  get notices(): string[] {
    const { host, strings, store } = this.widget;
    const notices: string[] = [];
    for (const name of ['theme', 'keys'] as const) {
      if (host[name] && !CHOICES[name].includes(host[name]))
        notices.push(complaint(strings, name, CHOICES[name]));
    }
    if (host.shareUrl && !webAddress(host.shareUrl))
      notices.push(complaint(strings, 'share-url', 'address'));
    if (host.tally && !webAddress(host.tally)) notices.push(complaint(strings, 'tally', 'address'));
    if (store.failed && warner?.deref() === this) notices.push(strings.unsaved);
    return notices.filter((notice) => !this.#dismissed.has(notice));
  }

  readonly dismiss = (): void => {
    for (const notice of this.notices) this.#dismissed.add(notice);
    this.widget.redraw();
  };
}
