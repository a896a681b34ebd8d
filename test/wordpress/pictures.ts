// Draws the pictures of docs/wordpress.md: `npm run test:wordpress -- --pictures`.
import { mkdirSync } from 'node:fs';
import { inRoot } from '../../scripts/paths.js';
import { launch } from '../support/browser.js';
import { addPuzzle, resetSite, setTime } from './site.js';
import { admin, LOOPBACK_ONLY, newPostWithBlock, visitor } from './visitors.js';

const TIME = '2027-01-09T12:00Z';
const ROWS = [
  { word: 'maple', clue: 'Its sap ends up on pancakes', definition: 'A tree with lobed leaves.' },
  { word: 'honey', clue: 'The orchard’s busiest workers make it' },
  { word: 'quince', clue: 'Hard as wood until it is cooked' },
  { word: 'ladder', clue: 'How to reach the best apples' },
];

const picture = (name: string) => ({ path: inRoot('docs/pictures', `wordpress-${name}.png`) });

resetSite();
setTime(TIME);
mkdirSync(inRoot('docs/pictures'), { recursive: true });
const settings = { clues: 'shown' };
const puzzle = addPuzzle({ rows: ROWS, settings }, { post_title: 'The Orchard Puzzle' });

const browser = await launch(LOOPBACK_ONLY);
try {
  const viewport = { width: 1100, height: 1060 };
  const { page } = await visitor(browser, { as: 'author', time: TIME, viewport });
  const { board, field } = await newPostWithBlock(page, 'News from the orchard');
  await field('Word').fill(ROWS[1].word);
  await field('Clue').fill(ROWS[1].clue);
  await board.getByText(ROWS[1].clue).waitFor();
  await board.getByRole('grid').click();
  await page.keyboard.type('lemon\n');
  await field('Word').scrollIntoViewIfNeeded();
  await page.screenshot({ ...picture('block'), animations: 'disabled' });

  await page.setViewportSize({ width: 1320, height: 870 });
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(admin(`post.php?post=${puzzle}&action=edit`));
  await page.frameLocator('#five-letters-board').getByText(ROWS[1].clue).waitFor();
  await page.screenshot(picture('puzzle'));
} finally {
  await browser.close();
}
