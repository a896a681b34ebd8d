// Registers what the first letter needs. Panels and results are fetched afterwards.
import { isTooOld, tooOldElement } from '../platform/too-old.js';
import { FiveLetters } from './five-letters.js';
import { GridElement } from './fl-grid.js';
import { KeyboardElement } from './fl-keyboard.js';
import { define } from './movable-element.js';

define('fl-grid', GridElement);
define('fl-keyboard', KeyboardElement);
define('five-letters', isTooOld() ? tooOldElement() : FiveLetters);
