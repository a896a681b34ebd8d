// What a link that anyone wrote can make the pages do, and what site.json allows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeChallenge } from '../../../src/games/guess/challenge/code.js';
import { playCode } from '../../../src/links/play.js';
import { onlyInFull, sliceOrFull } from '../../support/full.js';
import { CORS, hostFor, until, visitor } from './support.js';

const LIST = { 'list.txt': { body: 'quartz', headers: CORS } };
const query = (values: Record<string, string>) => `?${new URLSearchParams(values)}`;

for (const file of sliceOrFull(['index.html'], ['embed.html', 'index.html'])) {
  test(`${file}: parameters stay text`, async (t) => {
    const { url } = await hostFor(t);
    const { page, game, errors } = await visitor(t);
    const markup = '"><img src=x onerror=alert(1)>';
    await page.goto(
      url +
        file +
        query({
          name: markup,
          words: `crane, A ${markup} bird.`,
          style: 'display:none',
          onclick: 'alert(1)',
        }),
    );
    await game.play('crane');
    await game.element.getByText(`A ${markup} bird.`).waitFor();
    assert.ok((await game.element.locator('[part~=header]').textContent())!.includes(markup));
    assert.deepEqual(await game.element.evaluate((element) => element.getAttributeNames().sort()), [
      'lang',
      'name',
      'words',
    ]);
    assert.equal(await page.locator('img').count(), 0);

    const names = 'game day time-zone edition words list-id keys theme share-url lang fl-paper';
    await page.goto(
      url + file + query(Object.fromEntries(names.split(' ').map((name) => [name, markup]))),
    );
    assert.equal((await game.state()).status, 'error');
    assert.deepEqual([await page.locator('img').count(), errors], [0, []]);
  });

  test(`${file}: no parameter reaches an origin that site.json does not name`, async (t) => {
    const other = await hostFor(t, { pages: LIST, headers: CORS });
    const list = `${other.url}list.txt`;
    const { url } = await hostFor(t, {
      pages: { 'moved.txt': { body: '', status: 302, headers: { location: list } } },
    });
    const { page, game } = await visitor(t);
    await page.goto(
      url +
        file +
        query({
          tally: other.origin,
          assets: other.url,
          words: 'crane',
          'fl-paper': `url(${list})`,
        }),
    );
    await game.play('crane');
    assert.equal((await game.state()).status, 'won');
    assert.deepEqual(
      [await game.element.getAttribute('tally'), await game.element.getAttribute('assets')],
      [null, null],
    );

    await page.goto(url + file + query({ 'words-src': list }));
    await page.getByRole('alert').getByText('words cannot be loaded here').waitFor();
    assert.equal(await game.element.count(), 0);
    await page.goto(url + file + query({ 'words-src': 'moved.txt' }));
    assert.equal((await game.state()).status, 'error', 'a redirect leads nowhere either');
    await page.goto('about:blank');
    const blocked = page.waitForEvent('console', (line) => /connect-src/.test(line.text()));
    await page.goto(url + file + query({ word: 'maple', 'guesses-src': 'moved.txt' }));
    await game.play('table');
    await blocked;
    assert.deepEqual(other.requests, []);
  });
}

test('debug shows our own words alone, and never in an iframe', async (t) => {
  const puzzle = `play=${playCode({ word: 'maple' })}`;
  const { url } = await hostFor(t, { pages: { 'site.json': JSON.stringify({ puzzle }) } });
  const { page, game } = await visitor(t);
  const challenge = writeChallenge('en', 'otter');
  const answer = async () => (await game.state()).puzzle.answer;
  for (const path of [
    '?debug=1',
    `?debug=1&${puzzle}`,
    '?debug=1&words=maple',
    `?debug=1&game=guess&challenge=${challenge}`,
    'embed.html?debug=1&game=guess',
  ]) {
    await page.goto(url + path);
    assert.equal(await answer(), undefined, path);
  }
  await page.goto(`${url}?debug=1&game=guess`);
  assert.match(await answer(), /^[a-z]{5}$/);
  await page.goto(`${page.url()}#five-challenge=${challenge}`);
  await until(async () => [(await game.state()).mode, await answer()], ['challenge', undefined]);
});

test(
  'a list loads from the site itself, and from an origin that site.json names',
  onlyInFull,
  async (t) => {
    const other = await hostFor(t, { pages: LIST });
    const { url } = await hostFor(t, {
      pages: { 'own.csv': 'word\nmaple', 'site.json': JSON.stringify({ origins: [other.origin] }) },
    });
    const { page, game, errors } = await visitor(t);
    for (const [source, word] of [
      ['own.csv', 'maple'],
      [`${other.url}list.txt`, 'quartz'],
    ]) {
      await page.goto(`${url}embed.html${query({ 'words-src': source })}`);
      await game.play(word);
      assert.equal((await game.state()).status, 'won');
    }
    assert.deepEqual(errors, []);
  },
);

test(
  "a result goes to site.json's community service, whatever the link says",
  onlyInFull,
  async (t) => {
    const [named, other] = [
      await hostFor(t, { headers: CORS }),
      await hostFor(t, { headers: CORS }),
    ];
    const { url } = await hostFor(t, {
      pages: { 'site.json': JSON.stringify({ tally: named.origin }) },
    });
    const { page, game } = await visitor(t);
    await page.goto(url + query({ tally: other.origin }));
    await until(() => game.element.getAttribute('tally'), named.origin);
    await game.play('table', 'moist', 'house', 'plant', 'brick', 'sound');
    await until(async () => named.requests.includes('/v1/results'), true);
    assert.deepEqual(other.requests, []);
  },
);

test(
  'a damaged site.json is reported in the console, and the game plays',
  onlyInFull,
  async (t) => {
    const { url } = await hostFor(t, { pages: { 'site.json': '{ "origins": [' } });
    const { page, game, errors } = await visitor(t);
    await page.goto(url);
    assert.equal((await game.state()).status, 'playing');
    await until(
      async () => errors.map((error) => error.split(':')[0]),
      ['site.json cannot be read'],
    );
  },
);
