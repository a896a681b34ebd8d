// The examples in docs/embedding.md, pasted as they stand.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readSettings } from '../../../demo/common/site-settings.js';
import { inRoot } from '../../../scripts/paths.js';
import { gameOn } from '../../support/visit.js';
import { blogWith, CORS, framedGame, hostFor, visitor } from './support.js';

const COPY = 'https://example.com/games/';
const manual = readFileSync(inRoot('docs/embedding.md'), 'utf8');
const examples = (language: string, copy = '') =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) =>
    code.replaceAll(COPY, copy),
  );

test('the script, the iframe, the lists and the colours work together on one page', async (t) => {
  const { url } = await hostFor(t, { headers: CORS, pages: { 'orchard.csv': examples('csv')[0] } });
  const { context, page, errors } = await visitor(t);
  await context.clock.setFixedTime('2027-03-02T12:00:00Z');
  await page.goto(
    await blogWith(t, `<style>${examples('css')}</style>${examples('html', url).join('')}`),
  );
  assert.equal((await gameOn(page).state()).status, 'playing');
  assert.equal((await (await framedGame(page)).game.state()).game, 'ladder');

  const [inline, fromFile] = [gameOn(page, 1), gameOn(page, 2)];
  await fromFile.element.getByRole('heading').first().click();
  await fromFile.play('quartz');
  await fromFile.element.getByText('A hard, clear mineral.').waitFor();
  assert.equal((await inline.state()).status, 'won');
  const tile = fromFile.element.locator('[part~=tile][part~=green]').first();
  assert.equal(
    await tile.evaluate((element) => getComputedStyle(element).backgroundColor),
    'rgb(20, 80, 140)',
  );
  assert.deepEqual(errors, []);
});

test('the site.json is sound', () => {
  assert.equal(
    readSettings(examples('json')[0], 'https://example.com/', assert.fail).origins.length,
    2,
  );
});
