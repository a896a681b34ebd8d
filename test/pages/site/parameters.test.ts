// What a link that anyone wrote can make the pages do, and what site.json allows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { veil } from '../../../src/engine/veil.js';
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

    const names =
      'game mode day time-zone edition words words-src from list-id challenge target keys theme share-url lang fl-paper';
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
    assert.match(await page.innerText('#notice'), /“fl-paper” takes six hexadecimal digits/);

    const disguises = [
      list,
      list.slice(5),
      ` ${list}`,
      list.slice(5).replaceAll('/', '\\'),
      list.replace('//', `//${new URL(url).host}@`),
    ];
    for (const source of [...disguises, 'data:text/plain,quartz']) {
      await page.goto(url + file + query({ 'words-src': source }));
      const { status, edition } = await game.state();
      assert.deepEqual([status, edition], ['playing', undefined], source);
      assert.match(await page.innerText('#notice'), /site\.json does not name/);
    }
    await page.goto(url + file + query({ 'words-src': 'moved.txt' }));
    assert.equal((await game.state()).status, 'error', 'a redirect leads nowhere either');
    assert.deepEqual(other.requests, []);
  });
}

test(
  'a link under a shared result is http or https, and an iframe never shows the answer',
  onlyInFull,
  async (t) => {
    const { url } = await hostFor(t);
    const { page, game } = await visitor(t);
    for (const [link, kept] of [
      ['javascript:alert(1)', false],
      ['data:text/html,a', false],
      ['https://example.com/a', true],
    ] as const) {
      await page.goto(`${url}embed.html${query({ 'share-url': link, debug: '1' })}`);
      assert.equal((await game.state()).puzzle.answer, undefined);
      assert.equal(await game.element.getAttribute('share-url'), kept ? link : null);
      assert.equal(/share-url/.test(await page.innerText('#notice')), !kept);
    }
  },
);

test("a list's attributes are parameters, and its links are http or https", async (t) => {
  const { url } = await hostFor(t);
  const { page, game } = await visitor(t);
  const kept = { words: 'crane', schedule: 'sequence', 'first-issue': '4', clues: 'asked' };
  const texts = { 'won-text': '<b>Bravo</b>', count: '1', lang: 'en' };
  const links = { 'home-url': 'javascript:alert(1)', 'won-link': 'data:text/html,a' };
  await page.goto(url + query({ ...kept, ...texts, ...links }));
  const attributes = await game.element.evaluate((element) =>
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  );
  assert.deepEqual(attributes, { ...kept, ...texts });
  assert.match(await page.innerText('#notice'), /“won-link” takes.*“home-url” takes/);
  await page.goto(url + query({ ...kept, count: '0' }));
  assert.equal(await game.element.getAttribute('count'), null);
});

test('a reward may be veiled, and is checked like any other', async (t) => {
  const { url } = await hostFor(t);
  const { page, game } = await visitor(t);
  const rewards = { 'won-text': veil('Code : ÉTÉ'), 'won-link': veil('javascript:alert(1)') };
  await page.goto(url + query({ words: 'crane', ...rewards }));
  assert.equal(await game.element.getAttribute('won-text'), 'Code : ÉTÉ');
  assert.equal(await game.element.getAttribute('won-link'), null);
  await page.goto(url + query({ words: 'crane', 'won-text': veil('Bravo').slice(0, -1) }));
  assert.equal(await game.element.getAttribute('won-text'), null);
  assert.match(await page.innerText('#notice'), /“won-text” has been cut short/);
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
