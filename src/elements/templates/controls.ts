// What all templates share: the things that they are given, icons, buttons and links.
import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import type { Strings } from '../../languages/strings.js';
import type { Actions, Button, Link, PanelBody, Pending, Result } from '../../session/snapshot.js';
import type { GameSet } from '../controllers/games.js';

/** The elements' share of the extra `later`: the inside of a panel and of a result. */
export interface Drawings {
  panel(body: Exclude<PanelBody, Pending>, context: Context): unknown;
  result(shown: Result, context: Context): unknown;
  styles: CSSResult[];
}

declare module '../../session/later/later.js' {
  interface Later {
    drawings: Drawings;
  }
}

/** What every template is given. */
export interface Context {
  strings: Strings;
  actions: Actions;
  /** The language of the words that are played. */
  wordLang: string;
  /** The page's language, in which a writer's own sentences are. */
  pageLang: string;
  set?: GameSet;
  /** Until this has arrived, panels and results are pending. */
  later?: Drawings;
}

/** Line icons, on a 24-unit square. */
const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  statistics: 'M6 19v-7M12 19V5M18 19V9',
  settings: 'M4 8h3m5 0h8M4 16h8m5 0h3M7 8a2.5 2.5 0 1 0 0-.01M12 16a2.5 2.5 0 1 0 0-.01',
  close: 'M6 6l12 12M18 6L6 18',
  backspace: 'M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5l-5 5',
  enter: 'M19 5v9H5l5-5m-5 5l5 5',
};

export const icon = (name: keyof typeof PATHS): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** `kind` is a class that sets its look. */
export const button = (
  { label, command, lang, confirms, isMain }: Button,
  { actions }: Context,
  kind = isMain ? 'main' : '',
): TemplateResult =>
  html`<button
    part="button"
    class="button ${kind}"
    lang=${lang ?? nothing}
    ?data-confirms=${!!confirms}
    @click=${() => actions.run(command)}
    .textContent=${label}
  ></button>`;

export const buttons = (all: Button[], context: Context, kind?: string): TemplateResult[] =>
  all.map((each) => button(each, context, kind));

export const closeButton = ({ strings }: Context, close: () => void): TemplateResult =>
  html`<button part="button" class="tool" aria-label=${strings.close} @click=${close}>
    ${icon('close')}
  </button>`;

export const waiting = (message: string): TemplateResult =>
  html`<p class="waiting" role="status" .textContent=${message}></p>`;

export const isPending = (shown: PanelBody | Result): shown is Pending =>
  shown.kind === 'loading' || shown.kind === 'error';

export function pending(shown: Pending, context: Context): TemplateResult {
  if (shown.kind === 'loading') return waiting(context.strings.loading);
  return html`<div class="standby">
    <p part="message" role="alert" .textContent=${shown.message}></p>
    ${button(shown.retry, context)}
  </div>`;
}

/** Anyone can write a link to a puzzle, so a link always shows where it leads. */
const host = (link: Link): TemplateResult =>
  html`<span class="host" translate="no"><bdi dir="ltr" .textContent=${link.host}></bdi></span>`;

/** A writer's link. It tells its target nothing of the reader's address but the site. */
export const link = (to: Link, target: '_top' | '_blank', label?: string): TemplateResult =>
  html`<a href=${to.href} target=${target} rel="nofollow noopener" referrerpolicy="strict-origin">
    ${label && html`<span class="name" .textContent=${label}></span>`} ${host(to)}
  </a>`;

export const clueText = (text: string, { strings, pageLang }: Context): TemplateResult =>
  html`<p class="clue" part="clue">
    <b .textContent=${strings.clue}></b> <span lang=${pageLang} .textContent=${text}></span>
  </p>`;
