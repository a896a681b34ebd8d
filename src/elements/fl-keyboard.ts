// The on-screen keyboard: one tab stop, with arrows inside it. It reports each key's input.
import {
  html,
  nothing,
  type TemplateResult,
  type CSSResultGroup,
  type PropertyDeclarations,
} from 'lit';
import { BLANK } from '../engine/rulebook.js';
import type { Grid, Keys } from '../engine/view.js';
import { ENGLISH_STRINGS, type Strings } from '../languages/strings.js';
import { LAYOUTS, type Layout } from '../languages/layouts.js';
import { placeAfter } from './keystroke.js';
import { reportPress } from './events.js';
import { MovableElement } from './movable-element.js';
import { keyboardStyles } from './styles/keyboard.js';
import { icon } from './templates/icons.js';

interface Key {
  input: string;
  name: string;
  face: string | TemplateResult;
  /** The classes that set it apart from a letter. */
  kind?: string;
  /** A part of its own, beside `key`. */
  part?: string;
}

const letterKey = (letter: string): Key => ({
  input: letter,
  name: letter.toUpperCase(),
  face: letter.toUpperCase(),
});

export class KeyboardElement extends MovableElement {
  static override styles: CSSResultGroup = keyboardStyles;

  static override properties: PropertyDeclarations = {
    keys: { attribute: false },
    legend: { attribute: false },
    strings: { attribute: false },
    layout: {},
    isEnterRight: { attribute: false },
    hasBlankKey: { attribute: false },
    cursor: { state: true },
  };

  keys: Keys = { marks: {} };
  legend: Grid['legend'] = {};
  strings: Pick<Strings, 'keyboard' | 'keys' | 'blank'> = ENGLISH_STRINGS;
  layout: Layout | string[] = 'qwerty';
  isEnterRight = false;
  hasBlankKey = false;
  /** The key that is the tab stop. */
  cursor = 0;

  /** Enter, or the game's own key in its place. */
  get #actionKey(): Key {
    const { own } = this.keys;
    if (!own) {
      const name = this.strings.keys.enter;
      return { input: 'enter', name, face: icon('enter'), kind: 'wide action' };
    }
    const { input, label, character } = own;
    return { input, name: label, face: character, kind: 'wide action own', part: input };
  }

  get #rows(): Key[][] {
    const rows = typeof this.layout === 'string' ? LAYOUTS[this.layout] : this.layout;
    const [top, middle, bottom] = rows.map((row) => [...row].map(letterKey));
    const name = this.strings.keys.backspace;
    const backspace = { input: 'backspace', name, face: icon('backspace'), kind: 'wide' };
    if (this.hasBlankKey) {
      const rowWithRoom = middle.length < top.length ? middle : bottom;
      rowWithRoom.push({ input: BLANK, name: this.strings.blank, face: BLANK });
    }
    const [left, right] = this.isEnterRight
      ? [backspace, this.#actionKey]
      : [this.#actionKey, backspace];
    return [top, middle, [left, ...bottom, right]];
  }

  #moveCursor(event: KeyboardEvent): void {
    const lengths = this.#rows.map((row) => row.length);
    const place = placeAfter(event, this.cursor, lengths);
    if (place !== undefined) this.renderRoot.querySelectorAll('button')[place].focus();
  }

  #key({ input, name, face, kind, part }: Key, place: number): TemplateResult {
    const { marks, off = [], selected } = this.keys;
    const mark = marks[input];
    const isOff = off.includes(kind?.includes('action') ? 'action' : 'letters');
    // A key that is off is reported too, so that the game can say why it is off.
    // prettier-ignore
    return html`<button
      part=${['key', mark, part].filter(Boolean).join(' ')}
      class=${kind ?? nothing}
      aria-label=${mark ? `${name}, ${this.legend[mark]}` : name}
      aria-disabled=${isOff}
      aria-pressed=${input === selected || nothing}
      tabindex=${place === this.cursor ? 0 : -1}
      @focus=${() => (this.cursor = place)}
      @click=${() => reportPress(this, input)}
    >${face}</button>`;
  }

  protected override render(): TemplateResult {
    const rows = this.#rows;
    const keys = rows.flat();
    const row = (inRow: Key[]): TemplateResult =>
      html`<div class="row">${inRow.map((key) => this.#key(key, keys.indexOf(key)))}</div>`;
    return html`<div
      class="keys"
      role="toolbar"
      aria-label=${this.strings.keyboard}
      translate="no"
      @keydown=${this.#moveCursor}
    >
      ${rows.map(row)}
    </div>`;
  }
}
