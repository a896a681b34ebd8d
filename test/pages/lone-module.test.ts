// The module copied alone, under any name, is the whole English daily game.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { sliceOrFull } from '../support/full.js';
import { SITE, type Host } from '../support/serve.js';
import { hostPage } from '../support/visit.js';
import { entering } from './moves.js';
import { assertHas } from './player.js';
import { FAILED_REQUEST, visit, widget } from './stage.js';

/** A host with the module at `src`, and nothing beside it. */
function alone(t: TestContext, src: string, attributes = {}) {
  const pages = { [src.split('?')[0]]: readFileSync(join(SITE, 'five-letters.js'), 'utf8') };
  const html = hostPage(widget(attributes)).replace('five-letters.js', src);
  const hosting = { root: join(SITE, 'absent'), pages };
  return visit(t, html, {
    hosting,
    provokes: FAILED_REQUEST,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
}

const failedOn = (host: Host, src: string) =>
  host.requests.filter((path) => !['/post.html', '/favicon.ico', src].includes(path));

const COPIES = [
  ['/five-letters.js', {}, 1],
  ['/uploads/2026/08/word-game.min.js?ver=6.4.2', {}, 1],
  ['/game.mjs', { assets: 'none' }, 0],
] as const;

for (const [src, attributes, failures] of sliceOrFull(COPIES.slice(1), [...COPIES])) {
  test(`${src}: the whole game, with ${failures ? 'at most one failed request' : 'no request'} a visit`, async (t) => {
    const { page, player, host } = await alone(t, src, attributes);
    const offered = async (within = player.panel) =>
      (await within.getByRole('button').allInnerTexts()).filter(Boolean);
    await player.open('Settings');
    await player.panel.getByRole('switch', { name: 'Hard mode' }).click();
    await player.close();
    await player.press(...entering('zzzzz'));
    await player.says(/Not in word list/);
    await player.press(...Array(5).fill('backspace'));
    await player.move();
    const { moves } = await player.state();
    assert.ok(failedOn(host, src).length <= failures, `${failedOn(host, src)}`);

    await page.reload();
    host.requests.length = 0;
    assertHas(await player.state(), { moves, hard: true });
    const { puzzle } = await player.win();
    await player.result.getByText(puzzle.answer).waitFor();
    await player.open('Share');
    await player.says(/Copied/);
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^Five Letters 214 2\/6\*\n/,
    );
    assertHas(await player.stats(), { played: 1, streak: 1 });

    assert.deepEqual(await offered(player.result), ['Share', 'Practice']);
    await player.open('Statistics');
    await player.shows('Guesses needed');
    await player.open('Settings');
    assert.deepEqual(await offered(), []);
    await player.open('Menu');
    assert.deepEqual(await offered(), ['How to play', 'Today’s puzzle', 'Practice']);
    await player.open('Practice');
    await player.win();
    assert.ok(failedOn(host, src).length <= failures, `${failedOn(host, src)}`);
  });
}

test('on a French page it says that French is missing, and offers English', async (t) => {
  const { player, host } = await alone(t, '/game.js', { lang: 'fr' });
  await player.says(/pas pu être chargée/);
  await player.open('Play in English');
  assertHas(await player.win(), { lang: 'en' });
  // The sentences and the answers are asked for together.
  assert.equal(failedOn(host, '/game.js').length, 2);
});

test('a challenge link to a page with the lone module still leads to a game', async (t) => {
  const { host, newTab } = await alone(t, '/game.js');
  const { player } = await newTab(`${host.url}post.html#five-challenge=en-abcdefghi`);
  await player.until({ status: 'error' });
  await player.open('Today’s puzzle');
  assertHas(await player.win(), { mode: 'daily' });
});
