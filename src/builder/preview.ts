// The game beside the form, as readers will see it.
import { isoDate } from '../engine/calendar.js';
import { find, paint } from '../site/dom.js';
import { currentRow, designOf, issueDesign, rowDesign, withAttributes } from './design.js';
import type { Design } from './design.js';
import { numberOf, queueOf } from './issues.js';
import { IN_PAGE, platformOf, PLATFORMS } from './publishing.js';
import { alphabetIn, today } from './puzzle.js';
import type { View } from './templates/fields.js';

/** The game is made again only when typing pauses for this long. */
const PAUSE = 200;

let shown = '';
let timer: ReturnType<typeof setTimeout> | undefined;

/** Nothing while there is no word to play. Of a list it is one row, and never a hidden one. */
export function previewDesign({ state, puzzle, fields, notes }: View): Design | undefined {
  const { previewRow } = state.passing;
  if (fields.source === 'words') {
    return rowDesign(puzzle, previewRow ?? Math.max(currentRow(puzzle.list), 0));
  }
  if (previewRow !== undefined) {
    return rowDesign({ ...puzzle, list: { ...queueOf(puzzle), schedule: 'sequence' } }, previewRow);
  }
  const hasWord = fields.source !== 'issue' || fields.word.trim();
  const faulty = [notes.word, notes.issue, notes.target, notes['words-src']];
  return hasWord && !faulty.some((note) => note?.kind === 'fault') ? designOf(puzzle) : undefined;
}

/** An empty board under the writer's title. */
function placeholder({ puzzle, fields }: View): Design {
  const word = alphabetIn(fields).letters.slice(0, 5);
  return issueDesign(fields, { ...fields, word, issue: `${numberOf(puzzle) ?? ''}` });
}

function draw(view: View): void {
  const { fields } = view;
  const design = previewDesign(view);
  // In the writer's page the game follows that page. Behind a link, it follows the device.
  const isInPage = IN_PAGE.includes(PLATFORMS[platformOf(fields)]);
  const { attributes } = withAttributes(design ?? placeholder(view), {
    ...(isInPage && !fields.theme && { theme: 'light' }),
    keys: 'focus',
    challenge: 'none',
    tally: undefined,
    count: undefined,
  });
  const key = JSON.stringify([attributes, !design]);
  if (key === shown) return;
  shown = key;

  const game = Object.assign(document.createElement('five-letters'), { preview: isoDate(today()) });
  for (const [name, value] of Object.entries(attributes)) {
    if (!name.startsWith('fl-')) game.setAttribute(name, value);
  }
  game.toggleAttribute('inert', !design);
  paint(game, attributes);
  find('#game').replaceChildren(game);
}

/** Keeps the game, and what was played in it, unless its attributes change. */
export function showPreview(view: View): void {
  clearTimeout(timer);
  timer = setTimeout(() => draw(view), shown ? PAUSE : 0);
}
