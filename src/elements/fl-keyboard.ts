// The on-screen keyboard: one tab stop, with arrows inside it. It reports a pressed key by its input.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Grid, Keys } from '../engine/view.js';
import type { Locale } from '../locales/en.js';
import { LAYOUTS, type Layout } from '../locales/layouts.js';
import { follow } from './arrows.js';
import { reportPress } from './events.js';
import { keyboardStyles } from './styles/keyboard.js';
import { icon } from './templates/icons.js';

/** Most presses change no key, and then nothing is drawn. */
const differs = (value: unknown, old: unknown): boolean =>
  JSON.stringify(value) !== JSON.stringify(old);

export class Keyboard extends LitElement {
  static override styles = keyboardStyles;
  static override properties = {
    keys: { attribute: false, hasChanged: differs },
    legend: { attribute: false },
    strings: { attribute: false },
    layout: {},
    cursor: { state: true },
  };

  keys: Keys = { marks: {}, action: 'enter' };
  legend: Grid['legend'] = {};
  strings?: Pick<Locale, 'keyboard' | 'keys'>;
  layout: Layout = 'qwerty';
  /** The key that is the tab stop. */
  cursor = 0;

  get #rows(): string[][] {
    const [top, middle, bottom] = LAYOUTS[this.layout];
    return [[...top], [...middle], [this.keys.action, ...bottom, 'backspace']];
  }

  #move(event: KeyboardEvent): void {
    const place = follow(
      event,
      this.cursor,
      this.#rows.map((row) => row.length),
    );
    if (place !== undefined) this.renderRoot.querySelectorAll('button')[place].focus();
  }

  #key(input: string, place: number): TemplateResult {
    const { marks, action, off, selected } = this.keys;
    const mark = marks[input];
    const isOff = !!off?.includes(input === action ? 'action' : 'letters');
    const name = this.strings?.keys[input as keyof Locale['keys']] ?? input.toUpperCase();
    const face =
      input === 'draw' ? '?' : input === 'enter' || input === 'backspace' ? icon(input) : name;
    return html`<button
      part=${['key', mark, input === 'draw' && input].filter(Boolean).join(' ')}
      class=${input === action ? 'wide action' : input.length > 1 ? 'wide' : nothing}
      aria-label=${mark ? `${name}, ${this.legend[mark]}` : name}
      aria-disabled=${isOff}
      aria-pressed=${input === selected || nothing}
      tabindex=${place === this.cursor ? 0 : -1}
      @focus=${() => (this.cursor = place)}
      @click=${() => isOff || reportPress(this, input)}
    >
      ${face}
    </button>`;
  }

  protected override render(): TemplateResult {
    let place = 0;
    return html`<div
      class="keys"
      role="toolbar"
      aria-label=${this.strings?.keyboard ?? nothing}
      translate="no"
      @keydown=${this.#move}
    >
      ${this.#rows.map((row) => html`<div class="row">${row.map((input) => this.#key(input, place++))}</div>`)}
    </div>`;
  }
}
