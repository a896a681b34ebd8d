// A way to fill a Five Squares grid, for the tests that every game must pass.
import { timesOver } from '../../engine/view.js';
import type { Examples } from '../../engine/manifest.js';
import { DRAW } from './rules.js';
import { CELLS } from './scoring.js';

const PICKS = 'stareslinedot';

const examples: Examples = {
  choices: () => [{}],
  win: () => timesOver(CELLS, (cell) => [cell % 2 ? DRAW : PICKS[cell / 2], cell]).flat(),
};

export default examples;
