// The examples in docs/embedding.md and docs/lists.md, pasted as they stand.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inRoot } from '../../../scripts/paths.js';
import { onlyInFull } from '../../support/full.js';
import { gameOn } from '../../support/visit.js';
import { blogWith, CORS, framedGame, hostFor, until, visitor } from './support.js';

const COPY = 'https://example.com/games/';

function examples(doc: string, language: string, copy = '') {
  const text = readFileSync(inRoot('docs', `${doc}.md`), 'utf8');
  const blocks = text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'));
  return [...blocks].map(([, code]) => code.replaceAll(COPY, copy));
}

const pages = {
  'orchard.csv': examples('lists', 'csv')[0],
  'site.json': examples('embedding', 'json')[0],
};

test(
  'the script, the iframe, the lists and the colours work together on one page',
  onlyInFull,
  async (t) => {
    const { url } = await hostFor(t, { headers: CORS, pages });
    const { context, page, errors } = await visitor(t);
    await context.clock.setFixedTime('2027-03-09T12:00:00Z');
    const html = [...examples('embedding', 'html', url), ...examples('lists', 'html', url)];
    await page.goto(
      await blogWith(t, `<style>${examples('embedding', 'css')}</style>${html.join('')}`),
    );
    assert.equal((await gameOn(page).state()).status, 'playing');
    assert.equal((await (await framedGame(page)).game.state()).game, 'ladder');

    const [issue, party, weekly] = [1, 2, 3].map((index) => gameOn(page, index));
    assert.equal((await issue.state()).issue, 7);
    await weekly.element.getByText('Best as a jelly').click();
    await weekly.play('quince');
    await weekly.element.getByText('The code for our shop is JELLY10.').waitFor();
    const tile = weekly.element.locator('[part~=tile][part~=green]').first();
    assert.equal(
      await tile.evaluate((element) => getComputedStyle(element).backgroundColor),
      'rgb(20, 80, 140)',
    );
    await party.element.getByRole('heading').first().click();
    await party.play('apple');
    await page.getByText('Tell us how it went').waitFor();
    assert.deepEqual(errors, []);
  },
);

test("the links for three issues make one streak, and site.json's short link joins it", async (t) => {
  const { url } = await hostFor(t, { pages });
  const { context, page, game, errors } = await visitor(t);
  const links = examples('lists', 'text', url)[0].trim().split('\n');
  const sends = { '03-01': 'apple', '03-08': 'quince', '03-15': 'fig' };
  for (const [index, [date, word]] of Object.entries(sends).entries()) {
    await context.clock.setFixedTime(`2027-${date}T12:00:00Z`);
    await page.goto(links[index]);
    await game.play(word);
    const { issue, status } = await game.state();
    assert.deepEqual([issue, status], [index + 1, 'won']);
  }
  assert.equal((await game.stats()).streak, 3);

  await page.goto(`${url}?day=2`);
  await until(async () => (await game.state()).moves, ['quince']);
  assert.deepEqual([await page.title(), errors], ['The Orchard', []]);
});
