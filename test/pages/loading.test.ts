// What each page loads and from where, and what happens when the network or one file fails.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import type { BrowserContext, Page } from 'playwright-core';
import { sliceOrFull } from '../support/full.js';
import { SITE } from '../support/serve.js';
import { hostPage } from '../support/visit.js';
import { definitionOf } from './moves.js';
import { eventually } from './player.js';
import { FAILED_REQUEST, GAMES, LANGS, lastingHost, visit, widget } from './stage.js';

/** The extras among some requests, without the build's stamp: `ladder-en`. */
const extrasIn = (requests: string[]) =>
  requests
    .flatMap((path) => /([^/]+)-[\da-f]{8}\.js/.exec(path)?.[1].replace(/s-\d+/, 's') ?? [])
    .sort();

const NEEDS: Record<string, string[]> = {
  guess: ['answers', 'words', 'definitions', 'review'],
  ladder: ['ladder'],
  squares: ['words', 'squares', 'rare'],
};
const BUILT_IN = ['answers-en', 'words-en', 'sentences-en'];
const needsOf = (game: string, lang: string) =>
  [...NEEDS[game], 'sentences', 'more-sentences']
    .map((name) => `${name}-${lang}`)
    .filter((name) => !BUILT_IN.includes(name))
    .sort();

const arrivals = (page: Page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

const failing = (extra: string, times: number) => (context: BrowserContext) =>
  context.route(`**/${extra}-*`, (route) => route.fulfill({ status: 503 }), { times });

for (const game of sliceOrFull(['guess'], GAMES)) {
  describe(game, () => {
    for (const lang of sliceOrFull(['en'], LANGS)) {
      test(`${lang}: it loads only what it needs, and then plays to the end with the network gone`, async (t) => {
        // Otherwise the browser asks for an icon, at a moment of its own choosing.
        const head = '<link rel="icon" href="data:,">';
        // A practice word's definition may be in a file that has not come.
        const provokes = game === 'guess' ? /ERR_INTERNET_DISCONNECTED/ : undefined;
        const { page, player, host, context } = await visit(
          t,
          hostPage(widget({ game }), { lang, head }),
          { now: 'real', provokes },
        );
        await eventually(async () =>
          assert.deepEqual(extrasIn(await arrivals(page)), needsOf(game, lang)),
        );
        await context.setOffline(true);
        const { puzzle } = await player.win();
        if (game === 'guess') {
          await player.shows(definitionOf(lang, puzzle.answer));
          await player.open(lang === 'en' ? 'Review' : 'Analyse');
          await player.panel.getByRole('table').first().waitFor();
        } else
          await player.shows(
            game === 'ladder' ? /Best route|Meilleur/ : /Words of the day|Mots du jour/,
          );
        await player.open('Menu', lang === 'en' ? 'Practice' : 'Entraînement');
        await player.until({ mode: 'practice', status: 'playing' });
        assert.deepEqual(extrasIn(host.requests), needsOf(game, lang));
        const others = host.requests.filter((path) => !extrasIn([path]).length);
        assert.deepEqual(others, ['/post.html', '/five-letters.js']);
      });
    }

    test('the module may come from another origin, and finds its extras there', async (t) => {
      const other = await lastingHost({
        base: '/games/five/',
        headers: { 'access-control-allow-origin': '*' },
      });
      const { player, host } = await visit(
        t,
        hostPage(widget({ game })).replace('five-letters.js', `${other.url}five-letters.js`),
      );
      await player.win();
      await player.open('Menu', 'Archive');
      await player.panel.getByRole('table').waitFor();
      assert.deepEqual(extrasIn(other.requests), ['archive', ...needsOf(game, 'en')]);
      assert.deepEqual(extrasIn(host.requests), []);
    });
  });
}

const LOADED_LATER = [
  ['ladder', 'en', 'ladder-en', 'Retry'],
  ['squares', 'en', 'squares-en', 'Retry'],
  ['guess', 'fr', 'sentences-fr', 'Réessayer'],
  ['guess', 'fr', 'answers-5-fr', 'Réessayer'],
];

for (const [game, lang, extra, retry] of sliceOrFull(LOADED_LATER.slice(-1), LOADED_LATER)) {
  test(`${extra}: a game that fails to load says so, and a retry works`, async (t) => {
    const { player } = await visit(t, widget({ game, lang }), {
      prepare: failing(extra, 2),
      provokes: FAILED_REQUEST,
    });
    for (let tries = 0; tries < 2; tries++) {
      await player.until({ status: 'error' });
      await player.says(/could not be loaded|pas pu être chargée/);
      await player.open(retry);
    }
    await player.win();
    await player.open('Menu');
    await player.element.getByRole('button', { name: /^Archive/ }).waitFor();
  });
}

test('a panel or an edition that fails to load costs only itself, and a retry works', async (t) => {
  const { player, context } = await visit(t, widget(), { provokes: FAILED_REQUEST });
  await player.move();
  const today = await player.state();
  for (const [choice, sign] of [
    ['Archive', 'August 2026'],
    ['Theme: food', 'Food'],
  ]) {
    await player.open('Menu');
    await player.button(choice).waitFor();
    await context.setOffline(true);
    await player.open(choice);
    await player.says(/could not be loaded/);
    await context.setOffline(false);
    await player.open('Retry');
    await eventually(async () => assert.match(await player.element.ariaSnapshot(), RegExp(sign)));
  }
  await player.open('Menu', 'Today’s puzzle');
  await player.until(today);
});

test('definitions that fail to load once cost only the definition', async (t) => {
  const { page, player } = await visit(t, widget(), {
    prepare: failing('definitions', 1),
    provokes: FAILED_REQUEST,
    now: 'real',
  });
  await eventually(async () =>
    assert.ok(extrasIn(await arrivals(page)).includes('definitions-en')),
  );
  await player.win();
  await player.open('Menu');
  await eventually(async () => assert.equal(await player.button('Archive').count(), 1));
});

const FOLDERS = ['/games/five', '/games/five/', 'games/five/'];
for (const assets of sliceOrFull(FOLDERS.slice(0, 1), FOLDERS)) {
  test(`assets="${assets}" finds the extras of a module that the host has moved`, async (t) => {
    const module = readFileSync(join(SITE, 'five-letters.js'), 'utf8');
    const page = hostPage(widget({ game: 'ladder', assets })).replace(
      'five-letters.js',
      '/cache/7f3.js',
    );
    const pages = { '/cache/7f3.js': module, '/blog.html': page };
    const { host, newTab } = await visit(t, '', { hosting: { base: '/games/five/', pages } });
    await (await newTab(`${host.origin}/blog.html`)).player.win();
    const fromFolder = () => host.requests.filter((path) => path.startsWith('/games/five/'));
    await eventually(async () => assert.deepEqual(extrasIn(fromFolder()), needsOf('ladder', 'en')));
  });
}

test('assets may name another origin', async (t) => {
  const other = await lastingHost({ headers: { 'access-control-allow-origin': '*' } });
  const { player, host } = await visit(
    t,
    widget({ game: 'squares', lang: 'fr', assets: other.url }),
  );
  await player.win();
  assert.deepEqual(
    [extrasIn(other.requests), extrasIn(host.requests)],
    [needsOf('squares', 'fr'), []],
  );
});
