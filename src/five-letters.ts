// The package's entry: registers the elements.
import { define } from './elements/define.js';
import { FiveLetters } from './elements/five-letters.js';
import { CountdownElement } from './elements/fl-countdown.js';
import { GridElement } from './elements/fl-grid.js';
import { KeyboardElement } from './elements/fl-keyboard.js';
import { StatsElement } from './elements/fl-stats.js';
import { isTooOld, tooOldElement } from './platform/too-old.js';

define('fl-grid', GridElement);
define('fl-keyboard', KeyboardElement);
define('fl-stats', StatsElement);
define('fl-countdown', CountdownElement);
define('five-letters', isTooOld() ? tooOldElement() : FiveLetters);

export { FiveLetters };
export { score } from './games/guess/score.js';
export type { State } from './session/public-state.js';
export type { FiveLettersEventMap } from './elements/events.js';
export type { Stats } from './engine/statistics.js';

declare global {
  interface HTMLElementTagNameMap {
    'five-letters': FiveLetters;
  }
}
