// A playable board for the editors, which stores and sends nothing.
// It has a frame to itself, so the editor's styles and shortcuts do not meet the game's.
import { dayAt, isoDate } from '../../engine/calendar.js';
import type { Palette } from '../../links/parameters.js';
import { site } from './site.js';

/** A preview waits this long, in milliseconds, for typing to pause. */
export const PAUSE = 300;

export interface Board {
  /** The element's attributes. An empty one is left out. */
  attributes: Record<string, string | undefined>;
  palette?: Partial<Palette>;
  /** The date to play on, as `YYYY-MM-DD`. Today by default. */
  date?: string;
}

/** The `srcdoc` of a board's frame. */
export function boardPage(): string {
  const { assets, release } = site();
  const module = new URL(`five-letters.js?v=${release}`, new URL(assets, location.href));
  return `<!doctype html>
    <meta charset="utf-8">
    <style>body { margin: 0 } five-letters { display: block; height: 100vh }</style>
    <script type="module" src="${module.href}"></script>`;
}

/** Puts a new game in a frame that has loaded `boardPage`. */
export function showBoard(frame: HTMLIFrameElement, { attributes, palette, date }: Board): void {
  const page = frame.contentDocument;
  if (!page?.body) return;
  const game = page.createElement('five-letters');
  game.preview = date || isoDate(dayAt(Date.now()));
  const all = {
    ...attributes,
    lang: attributes.lang || site().gameLanguage,
    challenge: 'none',
    keys: 'focus',
  };
  for (const [name, value] of Object.entries(all)) {
    if (value) game.setAttribute(name, value);
  }
  for (const [name, colour] of Object.entries(palette ?? {})) {
    game.style.setProperty(`--fl-${name}`, colour);
  }
  page.body.replaceChildren(game);
}
