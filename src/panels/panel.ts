// What a panel that is loaded as an extra is given, and what it gives back.
import type { css, CSSResult, html, TemplateResult } from 'lit';
import type { Choice } from '../engine/game.js';
import type { MoreStrings } from '../languages/strings.js';
import type { Delivery } from '../platform/platform.js';
import type { ActiveGame } from '../session/active-game.js';

export type ExtraPanelName = 'archive' | 'backup' | 'challenge-panel';

/** An extra imports no Lit, so it is handed the module's own template tags. */
export type Html = typeof html;
export type Css = typeof css;

export interface PanelActions {
  /** Opens another puzzle. */
  choose(choice: Choice): void;
  /** Puts a text on the clipboard or, failing that, shows it selected. */
  copy(text: string): Promise<Delivery>;
  /** The same, but by the share sheet on a phone. */
  share(text: string): Promise<Delivery>;
}

export interface PanelContext<State = object> extends PanelActions {
  /** The game as it stood when the panel opened. */
  active: ActiveGame;
  strings: MoreStrings;
  /** Changes the panel's state. That makes a new snapshot, from which the panel is drawn again. */
  update(change: Partial<State>): void;
}

/** The inside of an open panel. */
export interface PanelContent<State = unknown> {
  initialState: State;
  styles(css: Css): CSSResult;
  draw(state: State, html: Html): TemplateResult;
  /** Called when something has been stored since the panel opened. */
  storeChanged?(): void;
}

export interface PanelExtra {
  open(context: PanelContext): PanelContent;
}
