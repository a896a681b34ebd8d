// The public element. Its JSDoc and the table of attributes make the manifest and docs/api.md.
import {
  css,
  type PropertyValues,
  type TemplateResult,
  type CSSResultGroup,
  type PropertyDeclaration,
  type PropertyDeclarations,
} from 'lit';
import {
  ATTRIBUTES,
  attributeOf,
  defaultOf,
  PROPERTY_NAMES,
  type ElementProperties,
  type PropertyName,
} from '../attributes.js';
import type { Stats } from '../engine/statistics.js';
import { browserPlatform } from '../platform/browser.js';
import { GameSession, type SessionEvent } from '../session/game-session.js';
import type { Snapshot } from '../session/snapshot.js';
import type { State } from '../session/public-state.js';
import { DoubleTapController } from './controllers/double-tap.js';
import { SchemeController, SizeController } from './controllers/display.js';
import { FocusController } from './controllers/focus.js';
import { GamesController } from './controllers/games.js';
import { KeysController } from './controllers/keys.js';
import { LooseKeysController } from './controllers/loose-keys.js';
import { PageController } from './controllers/page.js';
import { RevealController } from './controllers/reveal.js';
import { MovableElement } from './movable-element.js';
import { styles } from './styles/styles.js';
import { frame } from './templates/frame.js';

function declarationOf(name: PropertyName): PropertyDeclaration {
  const type = ATTRIBUTES[name].kind === 'flag' ? Boolean : String;
  return { attribute: attributeOf(name), type, useDefault: true };
}

// The constructor sets each of these properties, which the rules below cannot know.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type */
export interface FiveLetters extends ElementProperties {}

/**
 * Daily word games. With no attributes it plays today's word. Each attribute has a camel-case
 * property, where null means the default. Set them in any order, at any time. A bad value gets a
 * message, and an attribute that does not apply to the game is ignored.
 *
 * `challenge` wins over `mode="practice"`, and that over `day`. Words come from the first of
 * `word`, `words`, `words-src` and `edition`. Content in no slot shows only where scripts do not
 * run. Events bubble and cross shadow roots; `FiveLettersEventMap` types them.
 *
 * @attr lang - Inherited from the page. Our own games are French for `fr`, and else English. A
 * writer's word also gets sentences in `es`, `de`, `it`, `pt` or `nl`.
 *
 * @fires {CustomEvent<{ state: State }>} fl-ready - A puzzle has opened. A restored save fires
 * nothing else.
 * @fires {CustomEvent<{ state: State }>} fl-move - A move was made, or a ladder's aid was used.
 * @fires {CustomEvent<{ state: State; reason: string }>} fl-refuse - A move was turned down.
 * `reason` is a code such as `unknown-word`.
 * @fires {CustomEvent<{ state: State }>} fl-end - A move ended the game.
 * @fires {CustomEvent<{ state: State; text: string }>} fl-share - The player shared a result.
 * @fires {CustomEvent<{ state: State; panel: string | null }>} fl-panel - A panel has opened, or
 * with `null` the last one has closed.
 * @fires {CustomEvent<{ state: State; game: string }>} fl-tab - The player opened another of
 * `games`, which `game` now names.
 *
 * @slot won - The page's own content, shown with the result of a win.
 * @slot lost - The same, for a loss.
 *
 * @csspart header - The title, the date and the three buttons.
 * @csspart tabs - The tabs of `games`.
 * @csspart tab - One of them.
 * @csspart button - Every button that is not a key.
 * @csspart message - Refusals, errors and "Copied".
 * @csspart clue - A writer's clue.
 * @csspart example - A tile that explains a mark, on a first visit.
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
 * @cssprop --fl-letter-font - The font of tiles, titles and definitions. A serif of the system's by
 * default.
 * @cssprop --fl-radius - The corners of tiles, keys and buttons; 8px by default.
 * @cssprop --fl-height - The widget's height; 640px by default, or the screen's if that is less. A
 * `height` on the element wins.
 */
export class FiveLetters extends MovableElement {
  static override styles: CSSResultGroup = styles;

  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(PROPERTY_NAMES.map((name) => [name, declarationOf(name)])),
    preview: { attribute: false },
    strings: { attribute: false },
  };

  /** `YYYY-MM-DD`: plays as if that were today, and stores and sends nothing. */
  preview: string = '';
  /** Sentences that replace ours, [by name](languages.md). Those left out stay. */
  strings?: Record<string, unknown>;

  private readonly platform = browserPlatform(this);

  /** @internal */
  readonly session: GameSession = new GameSession(this.platform, {
    onSnapshot: () => this.requestUpdate(),
    onEvent: (event) => {
      if (event.type === 'refuse') this.revealController.showRefusal();
      if (event.type === 'ready') void this.reportReady();
      else this.report(event);
    },
  });

  private readonly gamesController = new GamesController(this, {
    storeFor: (page) => this.session.servicesFor(page).store,
    tabStore: this.platform.tabStore,
    onTab: (game) => {
      this.pageController.configure();
      this.report({ type: 'tab', game });
    },
  });
  private readonly pageController: PageController = new PageController(this, this.gamesController);
  private readonly revealController = new RevealController(this);
  private readonly focusController = new FocusController(this);

  constructor() {
    super();
    for (const name of PROPERTY_NAMES) Object.assign(this, { [name]: defaultOf(name) });
    new DoubleTapController(this);
    new KeysController(this);
    new LooseKeysController(this);
    new SchemeController(this);
    new SizeController(this, '.frame');
  }

  /** @internal */
  get snapshot(): Snapshot {
    return this.session.snapshot;
  }

  /** Resolves when the current puzzle is playable, or its error is shown. */
  get ready(): Promise<void> {
    return this.whenReady();
  }

  /** A snapshot of the game. */
  get state(): State {
    return this.session.publicState(this.debug);
  }

  /** The record of the daily puzzles of this game, language and edition. */
  get stats(): Stats {
    return this.session.stats();
  }

  /** The player's whole history, as text. */
  async exportData(): Promise<string> {
    const { load, store } = this.session.servicesFor(this.pageController.options());
    const backup = await load('backup');
    return backup.exportData(store);
  }

  /** Merges such a text in, or rejects with the reason and changes nothing. */
  async importData(text: string): Promise<void> {
    const { load, store, moreStrings } = this.session.servicesFor(this.pageController.options());
    const [backup, strings] = await Promise.all([load('backup'), moreStrings()]);
    await backup.importData(store, text, strings);
  }

  /** Puts the focus on the board, or on the panel that covers it, so that keys reach the game. */
  override focus(): void {
    this.focusController.enter();
  }

  /** Closes any open panel, and says whether there was one. */
  closePanel(): boolean {
    const wasOpen = !!this.snapshot.panel;
    this.session.closePanel();
    return wasOpen;
  }

  /**
   * Vue unsets a number by assigning 0 and then removing an attribute that was never there.
   * @internal
   */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    const name = PROPERTY_NAMES.find((other) => attributeOf(other) === attributeOf(attribute));
    if (name) Object.assign(this, { [name]: defaultOf(name) });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size || !this.hasUpdated) this.pageController.configure();
    const added = this.session.later?.drawings.styles ?? [];
    const body = this.snapshot.panel?.body;
    this.setAddedStyles(body?.kind === 'extra' ? [...added, body.content.styles(css)] : added);
  }

  protected override render(): TemplateResult {
    const { snapshot } = this;
    const context = {
      strings: snapshot.strings,
      actions: this.session,
      wordLang: snapshot.alphabet.lang,
      pageLang: this.pageController.lang || snapshot.lang,
      set: this.gamesController.set,
      later: this.session.later?.drawings,
    };
    return frame(snapshot, context);
  }

  /** Waits again for as long as other puzzles are asked for meanwhile. */
  private async whenReady(): Promise<void> {
    let awaited: Promise<void> | undefined;
    for (;;) {
      await this.updateComplete;
      this.pageController.configure();
      if (awaited === this.session.opened) return;
      awaited = this.session.opened;
      await awaited;
    }
  }

  /** Tells the page of a new board once it is drawn. */
  private async reportReady(): Promise<void> {
    const { opening } = this.snapshot;
    this.gamesController.noteOpened();
    if (this.shadowRoot!.activeElement) this.session.announceStatus();
    await this.updateComplete;
    if (opening === this.snapshot.opening) this.report({ type: 'ready' });
  }

  private report({ type, ...more }: SessionEvent | { type: 'tab'; game: string }): void {
    const detail = { state: this.state, ...more };
    const event = new CustomEvent(`fl-${type}`, { bubbles: true, composed: true, detail });
    this.dispatchEvent(event);
  }
}
