// The public element. Its JSDoc is the source of the manifest and of docs/api.md.
import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { State } from '../session/state.js';
import { statsOf, type Stats } from '../engine/statistics.js';
import type { Backup } from '../panels/backup/backup.js';
import { styles } from './styles/styles.js';
import { frame } from './templates/frame.js';
import { Widget } from './widget.js';

/**
 * Daily word games. With no attributes it plays today's word. Attributes can be set in any order and changed at any time. A bad
 * value gets a message in the widget, and one that does not apply to the game is ignored.
 *
 * Which puzzle: `challenge`, else `mode="practice"`, else `day`, else today's. From which list: `words`, else `words-src`, else
 * `edition`, else the ordinary one. Content inside the element shows only where scripts do not run.
 *
 * @attr lang - Inherited from the page. `fr` and `fr-*` are French; anything else is English.
 *
 * @fires {CustomEvent<{ state: State }>} fl-ready - A puzzle has opened. A restored save fires nothing else.
 * @fires {CustomEvent<{ state: State }>} fl-move - A move was made, or a ladder's aid was used.
 * @fires {CustomEvent<{ state: State; reason: string }>} fl-refuse - A move was turned down. `reason` is a code such as `unknown-word`.
 * @fires {CustomEvent<{ state: State }>} fl-end - A move ended the game.
 * @fires {CustomEvent<{ state: State; text: string }>} fl-share - The player shared a result.
 *
 * @csspart header - The title, the date and the three buttons.
 * @csspart message - Refusals, errors and "Copied".
 * @csspart tile - A cell of a grid.
 * @csspart key - A key of the on-screen keyboard.
 * @csspart green - A tile or key in the right place.
 * @csspart yellow - A tile or key in the wrong place.
 * @csspart grey - A tile or key that is not in the word.
 * @csspart draw - The "?" key of Five Squares.
 * @csspart panel - The menu, statistics, settings and any other panel.
 *
 * @cssprop --fl-paper - The background.
 * @cssprop --fl-ink - Text, and the main button.
 * @cssprop --fl-muted - Lesser text.
 * @cssprop --fl-line - Outlines of cells and controls.
 * @cssprop --fl-key - An unmarked key.
 * @cssprop --fl-green - The mark for the right place.
 * @cssprop --fl-on-green - A letter on that mark.
 * @cssprop --fl-yellow - The mark for the wrong place.
 * @cssprop --fl-on-yellow - A letter on that mark.
 * @cssprop --fl-grey - The mark for a letter that is not in the word.
 * @cssprop --fl-on-grey - A letter on that mark.
 * @cssprop --fl-font - The font of sentences and keys. The system's own by default.
 * @cssprop --fl-letter-font - The font of tiles, titles and definitions. A serif of the system's by default.
 * @cssprop --fl-radius - The corners of tiles and keys; 8px by default.
 * @cssprop --fl-height - The widget's height; 640px by default, or the screen's if that is less. A `height` on the element wins.
 */
export class FiveLetters extends LitElement {
  static override styles = styles;

  static override properties = {
    game: { useDefault: true },
    mode: { useDefault: true },
    day: { useDefault: true },
    timeZone: { useDefault: true, attribute: 'time-zone' },
    edition: { useDefault: true },
    words: { useDefault: true },
    wordsSrc: { useDefault: true, attribute: 'words-src' },
    from: { useDefault: true },
    name: { useDefault: true },
    listId: { useDefault: true, attribute: 'list-id' },
    challenge: { useDefault: true },
    target: { useDefault: true },
    keys: { useDefault: true },
    theme: { useDefault: true },
    shareUrl: { useDefault: true, attribute: 'share-url' },
    tally: { useDefault: true },
    assets: { useDefault: true },
    debug: { type: Boolean },
    preview: { attribute: false },
  };

  /** `guess` (Five Letters, the default), `ladder` (Five Ladder) or `squares` (Five Squares). */
  game: string = 'guess';
  /** `daily` (the default) or `practice`. */
  mode: string = 'daily';
  /** A puzzle number or `YYYY-MM-DD`, to open that day's puzzle and not today's. */
  day: string | number = '';
  /** Whose midnight changes the puzzle: `local` or an IANA name. The default is `local`, and `Europe/London` for `squares`. */
  timeZone: string = '';
  /** `weekend`, `animals`, `food` or `space`. */
  edition: string = '';
  /** The publisher's own answers, split by spaces, commas or lines. */
  words: string = '';
  /** The URL of a text or CSV file of the publisher's own answers. */
  wordsSrc: string = '';
  /** `YYYY-MM-DD`: the first day of a themed week or of the publisher's list (2026-01-01 for a list without it). */
  from: string = '';
  /** The title of the publisher's list. */
  name: string = '';
  /** Keeps that list's saves apart, so that its title and words can be edited. Its first word by default. */
  listId: string = '';
  /** A challenge's code. The widget also reads one from its page's `#five-challenge=`. */
  challenge: string = '';
  /** The ladder's last word: `poop` in English, `caca` in French, or any listed four-letter word. */
  target: string = '';
  /**
   * `focus`: physical keys reach the game while focus is inside it. `auto` (the default): also while it is in view and nothing has
   * focus, but then only letters, and Enter and Backspace while there is a draft.
   */
  keys: string = 'auto';
  /** `auto` (the default, which follows the page's `color-scheme`), `light` or `dark`. A player's own setting wins. */
  theme: string = 'auto';
  /** A link to put under the shared result. */
  shareUrl: string = '';
  /** The community service's address. Without it nothing is ever sent. */
  tally: string = '';
  /** The folder of the other files, for hosts that move scripts. `none` makes no request at all. */
  assets: string = '';
  /** Shows the answer and adds it to `state`. */
  debug: boolean = false;
  /** `YYYY-MM-DD`: plays as if that were today, and stores and sends nothing. */
  preview: string = '';

  readonly #widget = new Widget(this);

  /** Resolves when the current puzzle is playable, or its error is shown. */
  get ready(): Promise<void> {
    return this.#widget.opener.ready();
  }

  /** A snapshot of the game. */
  get state(): State {
    return this.#widget.state;
  }

  /** The record of the daily puzzles of this game, language and edition. */
  get stats(): Stats {
    const { sitting } = this.#widget;
    // A page may have changed the store itself, which no event tells of.
    sitting?.historyCache.outdate();
    return sitting?.stats ?? statsOf(new Map(), 0);
  }

  /** The player's whole history, as text. */
  async exportData(): Promise<string> {
    return (await this.#widget.load<Backup>('backup')).exportData(this.#widget.store);
  }

  /** Merges such a text in, or rejects with the reason and changes nothing. */
  async importData(text: string): Promise<void> {
    await (await this.#widget.load<Backup>('backup')).importData(this.#widget.store, text);
  }

  /** Puts the focus on the board, or on the panel that covers it, so that keys reach the game. */
  override focus(): void {
    this.#widget.focus.enter();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size || !this.hasUpdated) this.#widget.attributesChanged();
  }

  protected override render(): TemplateResult {
    return frame(this.#widget);
  }
}
