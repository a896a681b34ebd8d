// The on-screen keyboard: one tab stop, with arrows inside it. Its JSDoc makes the manifest and docs/api.md.
import {
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { BLANK } from '../engine/rulebook.js';
import type { Grid, Keys, Mark } from '../engine/view.js';
import { LAYOUTS, type Layout } from '../languages/layouts.js';
import { capitals, ENGLISH, withLetters } from '../languages/letters.js';
import { ENGLISH_STRINGS, type Strings } from '../languages/strings.js';
import { inheritedLanguage } from '../platform/dom.js';
import type { KeyboardSettings } from '../session/snapshot.js';
import { placeAfter } from './keystroke.js';
import { MovableElement } from './movable-element.js';
import { keyboardStyles } from './styles/keyboard.js';
import { icon } from './templates/controls.js';

interface Key {
  key: string;
  name: string;
  face: string | TemplateResult;
  /** The classes that set it apart from a letter. */
  kind?: string;
  /** A part of its own, beside `key`. */
  part?: string;
  lang?: string;
}

/** Enter and Backspace take the room of this many letters. */
const WIDE_KEYS = 3;
/** Keys are no wider than those of a row of this many. */
const FEWEST_KEYS = 10;

/** How many letters wide each row is. */
const widthsOf = (rows: string[]): number[] =>
  rows.map((row, place) => row.length + (place === rows.length - 1 ? WIDE_KEYS : 0));

/** The blank key joins the row that has most room, the lowest of the letters' own first. */
function withBlank(rows: string[]): string[] {
  const widths = widthsOf(rows);
  const roomiest = widths.indexOf(Math.min(...widths));
  return rows.map((row, place) => (place === roomiest ? row + BLANK : row));
}

/**
 * An on-screen keyboard. It does not listen to physical keys.
 *
 * @fires {CustomEvent<{ key: string }>} fl-key - `key` is a small letter, `Enter` or `Backspace`.
 *
 * @csspart key - A key. One with a mark is also `green`, `yellow` or `grey`.
 */
export class KeyboardElement extends MovableElement {
  static override styles: CSSResultGroup = keyboardStyles;

  static override properties: PropertyDeclarations = {
    marks: { attribute: false },
    layout: { useDefault: true },
    settings: { attribute: false },
    keys: { attribute: false },
    legend: { attribute: false },
    strings: { attribute: false },
    wordLang: { attribute: false },
    cursor: { state: true },
  };

  /** By small letter. */
  marks: Record<string, Mark> = {};
  /** `qwerty`, `azerty`, `qwertz`, `alphabetical`, or rows of letters split by spaces. */
  layout: string = 'qwerty';
  /** @internal The widget's own keyboard, which wins over `layout`. */
  settings?: KeyboardSettings;
  /** @internal */
  keys: Partial<Keys> = {};
  /** @internal */
  legend: Grid['legend'] = ENGLISH_STRINGS.guess.legend;
  /** @internal */
  strings: Strings = ENGLISH_STRINGS;
  /** @internal */
  wordLang?: string;
  /** @internal The key that is the tab stop. */
  cursor = 0;

  private get lettersLang(): string {
    return this.wordLang ?? inheritedLanguage(this) ?? 'en';
  }

  private get letterRows(): string[] {
    const { settings, layout } = this;
    if (settings) return settings.hasBlankKey ? withBlank(settings.rows) : settings.rows;
    return (
      LAYOUTS[layout as Layout] ?? withLetters({ ...ENGLISH, lang: this.lettersLang }, layout).rows
    );
  }

  /** Enter, or the game's own key in its place. */
  private get actionKey(): Key {
    const { own } = this.keys;
    if (!own) {
      const name = this.strings.keys.enter;
      return { key: 'Enter', name, face: icon('enter'), kind: 'wide action' };
    }
    const { input, label, character } = own;
    return { key: input, name: label, face: character, kind: 'wide action own', part: input };
  }

  private get keyRows(): Key[][] {
    const lang = this.lettersLang;
    const letterKey = (key: string): Key => {
      if (key === BLANK) return { key, name: this.strings.blank, face: key };
      return { key, name: capitals(key, lang), face: capitals(key, lang), lang };
    };
    const rows = this.letterRows.map((row) => [...row].map(letterKey));
    const name = this.strings.keys.backspace;
    const wide = [
      this.actionKey,
      { key: 'Backspace', name, face: icon('backspace'), kind: 'wide' },
    ];
    const [left, right] = this.settings?.isEnterRight ? wide.reverse() : wide;
    return [...rows.slice(0, -1), [left, ...rows.at(-1)!, right]];
  }

  private moveCursor(event: KeyboardEvent): void {
    const lengths = this.keyRows.map((row) => row.length);
    const place = placeAfter(event, this.cursor, lengths);
    if (place !== undefined) this.renderRoot.querySelectorAll('button')[place].focus();
  }

  private press(key: string): void {
    // The widget's own keys are no business of its page.
    const isAlone = !this.settings;
    const options = { detail: { key }, bubbles: isAlone, composed: isAlone };
    this.dispatchEvent(new CustomEvent('fl-key', options));
  }

  private drawKey(
    { key, name, face, kind, part, lang }: Key,
    place: number,
    stop: number,
  ): TemplateResult {
    const { off = [], selected } = this.keys;
    const mark = this.marks?.[key];
    const isOff = off.includes(kind?.includes('action') ? 'action' : 'letters');
    // A key that is off is reported too, so that the game can say why it is off.
    // prettier-ignore
    return html`<button
      type="button"
      part=${['key', mark, part].filter(Boolean).join(' ')}
      class=${kind ?? nothing}
      lang=${lang ?? nothing}
      aria-label=${mark ? `${name}, ${this.legend[mark]}` : name}
      aria-disabled=${isOff}
      aria-pressed=${key === selected || nothing}
      tabindex=${place === stop ? 0 : -1}
      @focus=${() => (this.cursor = place)}
      @click=${() => this.press(key)}
    >${face}</button>`;
  }

  protected override render(): TemplateResult {
    const rows = this.keyRows;
    const keys = rows.flat();
    const stop = Math.min(this.cursor, keys.length - 1);
    this.style.setProperty('--_keys', `${Math.max(FEWEST_KEYS, ...widthsOf(this.letterRows))}`);
    this.style.setProperty('--_key-rows', `${rows.length}`);
    const row = (inRow: Key[]): TemplateResult =>
      html`<div class="row">
        ${inRow.map((key) => this.drawKey(key, keys.indexOf(key), stop))}
      </div>`;
    return html`<div
      class="keys"
      role="toolbar"
      aria-label=${this.strings.keyboard}
      translate="no"
      @keydown=${this.moveCursor}
    >
      ${rows.map(row)}
    </div>`;
  }
}
