// The events that the page hears, and the one by which the inner elements report a press.
import type { State } from '../session/public-state.js';
import type { Input } from '../engine/rulebook.js';

/** The events of `<five-letters>`. They bubble and cross shadow roots. */
export interface FiveLettersEventMap {
  'fl-ready': CustomEvent<{ state: State }>;
  'fl-move': CustomEvent<{ state: State }>;
  'fl-refuse': CustomEvent<{ state: State; reason: string }>;
  'fl-end': CustomEvent<{ state: State }>;
  'fl-share': CustomEvent<{ state: State; text: string }>;
  'fl-tab': CustomEvent<{ state: State; game: string }>;
  'fl-panel': CustomEvent<{ state: State; panel: string | null }>;
}

declare global {
  // An empty interface that merges with the global one is the only way to add to it.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends FiveLettersEventMap {}
}

export type PressEvent = CustomEvent<Input>;

export const reportPress = (element: Element, detail: Input): void =>
  void element.dispatchEvent(new CustomEvent('fl-press', { detail }));
