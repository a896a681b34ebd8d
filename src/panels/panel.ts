// What a panel is given to draw itself with. An extra imports no Lit, so it is handed the module's.
import type { css, CSSResult, html, TemplateResult } from 'lit';
import type { Delivery } from '../platform/share.js';
import type { ActiveGame } from '../session/active-game.js';
import type { Choice } from '../engine/game.js';
import type { Locale } from '../locales/en.js';

export interface PanelContext {
  html: typeof html;
  css: typeof css;
  sitting: ActiveGame;
  strings: Locale;
  load<Extra>(name: string): Promise<Extra>;
  redraw(): void;
  /** Opens another puzzle. */
  choose(choice: Choice): void;
  /** Puts a text on the clipboard, or shows it selected. */
  copy(text: string): Promise<Delivery>;
  /** The same, but by the share sheet on a phone. */
  share(text: string): Promise<Delivery>;
}

/** The inside of an open panel. */
export interface PanelContent {
  styles?: CSSResult;
  draw(): TemplateResult | TemplateResult[];
  /** Something has been stored since it opened. */
  refresh?(): void;
}

/** An extra that is a panel. */
export interface PanelExtra {
  open(desk: PanelContext): PanelContent;
}
