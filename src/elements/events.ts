// The events that the page hears, from the widget and from a keyboard that is used alone.
import type { State } from '../session/public-state.js';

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
  interface GlobalEventHandlersEventMap extends FiveLettersEventMap {
    'fl-key': KeyEvent;
  }
}

export type KeyEvent = CustomEvent<{ key: string }>;
