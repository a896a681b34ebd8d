// The package's entry: registers the elements, with their panels and results built in.
import { FiveLetters } from './elements/five-letters.js';
import { GridElement } from './elements/fl-grid.js';
import { KeyboardElement } from './elements/fl-keyboard.js';
import { StatsElement } from './elements/fl-stats.js';
import later from './elements/later/later.js';
import './elements/register.js';
import { buildIn } from './platform/extras.js';

// An element first draws in a microtask, which comes after this.
buildIn('later', later);

export { FiveLetters, GridElement, KeyboardElement, StatsElement };
export { score } from './games/guess/score.js';
export type { State } from './session/public-state.js';
export type { FiveLettersEventMap } from './elements/events.js';
export type { Stats } from './engine/statistics.js';

declare global {
  interface HTMLElementTagNameMap {
    'five-letters': FiveLetters;
    'fl-grid': GridElement;
    'fl-keyboard': KeyboardElement;
    'fl-stats': StatsElement;
  }
}
