// Games played in a real browser, against the community service on workerd.
import assert from 'node:assert/strict';
import { after, before, beforeEach, test } from 'node:test';
import { startTally } from '../../scripts/tally-server.js';
import { isoDate } from '../../src/engine/calendar.js';
import { launch } from '../support/browser.js';
import { assertAccessible, errorsOf, gameOn, hostPage } from '../support/visit.js';
import { serve } from '../support/serve.js';
import { clientOf, openSquares, playSquares, result, today } from '../tally/client.js';
import { climb, fillGrid, guessIn } from '../tally/finish.js';
import { relayTo } from '../tally/relay.js';

const pages = {};
let browser, host, tally, service, relay;

before(async () => {
  [browser, host] = await Promise.all([launch(), serve({ pages })]);
  tally = await startTally({ origins: host.origin });
  service = clientOf(tally.url);
  relay = await relayTo(tally.url);
});
after(() => Promise.all([browser?.close(), host?.close(), relay?.close(), tally?.stop()]));

beforeEach(async () => {
  await (
    await tally.miniflare.getD1Database('DB')
  ).exec('DELETE FROM days; DELETE FROM totals; DELETE FROM ids');
  relay.reset();
  host.requests.length = 0;
});

async function others(results) {
  for (const fields of results)
    assert.equal((await service.post(result(fields), { Origin: host.origin })).status, 200);
}

const plays = async (game = 'guess') => (await service.summary(game)).today.plays;
const posted = () =>
  relay.requests.filter(({ method }) => method === 'POST').map(({ body }) => JSON.parse(body));

/** A new player, at noon in London on the service's own day. */
async function visit(t, attributes = '', { address = relay.url, lang = 'en' } = {}) {
  pages['index.html'] = hostPage(
    `<five-letters debug ${address && `tally="${address}"`} ${attributes}></five-letters>`,
    { lang },
  );
  const context = await browser.newContext({ reducedMotion: 'reduce', timezoneId: 'UTC' });
  t.after(() => context.close());
  await context.addCookies([{ name: 'reader', value: 'known', url: relay.url }]);
  await context.clock.install({ time: `${isoDate(today)}T12:00:00Z` });
  const page = await context.newPage();
  const errors = errorsOf(page);
  const files: string[] = [];
  page.on('requestfinished', (request) => files.push(request.url()));
  await page.goto(`${host.url}?reader=known`);
  const game = gameOn(page);
  const waiting = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('five.outbox.')));
  return {
    ...game,
    page,
    errors,
    waiting,
    async loaded(name) {
      while (!files.some((file) => file.includes(name))) await page.waitForEvent('requestfinished');
    },
    says: (text) => game.element.getByText(text).waitFor(),
    bars: () =>
      game.element
        .getByRole('group')
        .getByRole('img', { name: /\d/ })
        .evaluateAll((bars) => bars.map((bar) => bar.getAttribute('aria-label'))),
    /** A result is stored before it is sent, so one that is neither stored nor received after a reload will never go. */
    async assertNothingSent() {
      assert.deepEqual(await waiting(), []);
      await page.reload();
      await game.button('Share').waitFor();
      await page.waitForLoadState('networkidle');
      assert.deepEqual(posted(), []);
    },
  };
}

test('Five Letters: one plain request records the result and brings the chart', async (t) => {
  await others([2, 3, 4, 4, 5, 6, null, null].map((score) => ({ score })));
  const game = await visit(t);
  await guessIn(game, 3);
  await game.says('You beat 75% of 8 other players.');
  await game.says('Only the game, language, day and your first score are sent');
  assert.deepEqual(await game.bars(), [
    '1: 0',
    '2: 1',
    '3: 2, your result',
    '4: 2',
    '5: 1',
    '6: 1',
    'Not solved: 2',
  ]);
  await assertAccessible(game.page);

  assert.deepEqual(
    relay.requests.map(({ method, url }) => `${method} ${url}`),
    ['POST /v1/results'],
  );
  const [{ id, ...sent }] = posted();
  assert.match(id, /^[\da-f-]{36}$/);
  assert.deepEqual(sent, { game: 'guess', lang: 'en', day: today, score: 3 });
  const { cookie, referer } = relay.requests[0].headers;
  assert.deepEqual([cookie, referer], [undefined, `${host.origin}/`]);

  await others([{ score: 1 }, { score: 1 }]);
  await game.page.reload();
  await game.says('You beat 60% of 10 other players.');
  assert.equal(posted().length, 1);
  assert.deepEqual([await game.waiting(), game.errors], [[], []]);
});

test('a loss is counted, under the language that it was played in', async (t) => {
  await others([{ score: 4, lang: 'fr' }, { score: null, lang: 'fr' }, { score: 1 }]);
  const game = await visit(t, '', { lang: 'fr' });
  await guessIn(game, null);
  await game.says(/mieux que 0\s% des 2 autres joueurs/);
  assert.match((await game.bars()).at(-1), /^Échecs\s?: 2, /);
  assert.equal((await service.summary('guess', 'fr')).today.lost, 2);
});

test('a player who did not beat everyone is never told 100%', async (t) => {
  const database = await tally.miniflare.getD1Database('DB');
  await database
    .prepare("INSERT INTO days VALUES ('guess', 'en', ?, ?)")
    .bind(today, '{"1":1,"4":1999}')
    .run();
  const game = await visit(t);
  await guessIn(game, 2);
  assert.equal(
    await game.element.getByText('You beat').textContent(),
    'You beat 99% of 2,000 other players.',
  );
});

test('Five Ladder: moves over par', async (t) => {
  await others([0, 1, 2, 9, null].map((score) => ({ game: 'ladder', score })));
  const game = await visit(t, 'game="ladder"');
  await climb(game, { overPar: 1 });
  await game.says('You beat 60% of 5 other players.');
  assert.deepEqual(await game.bars(), [
    'Par: 1',
    '+1: 2, your result',
    '+2: 1',
    '+3: 0',
    '+4: 0',
    '≥5: 1',
    'Not solved: 1',
  ]);
  assert.deepEqual(game.errors, []);
});

test('Five Squares: the figures and the place, from the first grid alone', async (t) => {
  const rules = await openSquares('en', today);
  const grids = [1, 2, 3, 4, 5, 6, 7, 8]
    .map((seed) => playSquares(rules, today, seed))
    .sort((a, b) => b.score - a.score);
  const [own, replay] = [grids[3], grids[0]];
  await others(grids.filter((grid) => grid !== own).map((grid) => ({ game: 'squares', ...grid })));
  const database = await tally.miniflare.getD1Database('DB');
  await database.exec("UPDATE totals SET counts = json_set(counts, '$.50', 2)");

  const game = await visit(t, 'game="squares"');
  await fillGrid(game, own.moves);
  const place = `Your place today: ${1 + grids.filter(({ score }) => score > own.score).length} of 8.`;
  await game.says(place);
  const scores = grids.map(({ score }) => score);
  const sum = scores.reduce((a, b) => a + b);
  const mean = (value) => value.toLocaleString('en', { maximumFractionDigits: 1 });
  const note = (name) => game.element.getByRole('heading', { name }).locator('..');
  const figures = (name) => note(name).getByRole('definition').allTextContents();
  for (const name of ['Everyone today', 'Everyone this month']) {
    assert.deepEqual(await figures(name), ['8', mean(sum / 8)]);
    await note(name)
      .getByText(`Top scores: ${scores.slice(0, 5).join(', ')}`)
      .waitFor();
  }
  assert.deepEqual(await figures('Everyone since launch'), ['10', mean((sum + 100) / 10)]);
  const bars = await game.bars();
  assert.deepEqual([bars.length, bars.at(-1)], [8, '50: 2']);
  const [, low, high] = /^(\d+) to (\d+)/.exec(bars.find((bar) => bar.endsWith('your result')))!;
  assert.ok(+low <= own.score && own.score <= +high);
  await assertAccessible(game.page);

  await game.button('Play again').click();
  await fillGrid(game, replay.moves);
  await game.says(place);
  assert.deepEqual(
    posted().map(({ moves, score }) => ({ moves, score })),
    [own],
  );
  assert.deepEqual([await plays('squares'), await game.waiting(), game.errors], [8, [], []]);
});

test('a hinted ladder sees the chart, and is not sent', async (t) => {
  await others([0, 3].map((score) => ({ game: 'ladder', score })));
  const game = await visit(t, 'game="ladder"');
  await game.button('Hint').click();
  await game.page.keyboard.press('Enter');
  await climb(game);
  await game.says('A result with a hint is not sent.');
  await game.says('You beat 50% of 2 other players.');
  await game.assertNothingSent();
});

const UNCOUNTED = {
  'a practice game': 'mode="practice"',
  'a day from the archive': `day="${today - 1}"`,
  'a theme': 'edition="animals"',
  'a publisher’s list': 'words="crane slate"',
  'a ladder to another target': 'game="ladder" target="cold"',
};

for (const [name, attributes] of Object.entries(UNCOUNTED)) {
  test(`${name} is neither sent nor compared`, async (t) => {
    const game = await visit(t, attributes);
    await (attributes.includes('ladder') ? climb(game) : guessIn(game, 1));
    await game.assertNothingSent();
    assert.deepEqual(relay.requests, []);
  });
}

test('with "Send my scores" off, the service hears nothing', async (t) => {
  const game = await visit(t);
  await game.button('Settings').click();
  await game.element.getByRole('switch', { name: 'Send my scores', checked: true }).click();
  await game.page.keyboard.press('Escape');
  await game.page.reload();
  await guessIn(game, 1);
  await game.assertNothingSent();
  assert.deepEqual(relay.requests, []);
  assert.equal(await game.element.getByText('Everyone today').count(), 0);
});

test('a result that is still waiting is held back once the setting is off', async (t) => {
  relay.trouble = 'over quota';
  const game = await visit(t);
  await guessIn(game, 1);
  await game.says('Yours will be sent later.');
  await game.button('Settings').click();
  await game.element.getByRole('switch', { name: 'Send my scores' }).click();
  relay.reset();
  await game.page.reload({ waitUntil: 'networkidle' });
  await game.button('Share').waitFor();
  assert.deepEqual(relay.requests, []);
});

test('without `tally`, none of this is loaded or offered', async (t) => {
  const game = await visit(t, '', { address: '' });
  const origins = new Set();
  game.page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await guessIn(game, 1);
  await game.assertNothingSent();
  assert.deepEqual(
    [[...origins], host.requests.filter((path) => path.includes('community'))],
    [[host.origin], []],
  );
  await game.button('Settings').click();
  await game.element.getByRole('switch', { name: 'Hard mode' }).waitFor();
  assert.equal(await game.element.getByRole('switch', { name: 'Send my scores' }).count(), 0);
});

for (const trouble of ['down', 'over quota', 'limiting', 'losing its answers']) {
  test(`a service that is ${trouble} gets the result on the next visit, once`, async (t) => {
    relay.trouble = trouble;
    const game = await visit(t);
    await guessIn(game, 2);
    await game.says('Yours will be sent later.');
    assert.equal((await game.stats()).won, 1);
    assert.equal(await plays(), trouble === 'losing its answers' ? 1 : 0);

    relay.trouble = undefined;
    await game.page.reload();
    await game.says('Nobody else has played yet.');
    assert.equal(new Set(posted().map(({ id }) => id)).size, 1);
    assert.deepEqual([await plays(), await game.waiting()], [1, []]);
  });
}

test('a slow service does not hold up the result, and a reload meanwhile counts once', async (t) => {
  relay.trouble = 'slow';
  const game = await visit(t);
  await guessIn(game, 2);
  await relay.heard();
  await game.button('Share').waitFor();
  assert.deepEqual([(await game.stats()).won, await plays()], [1, 0]);

  relay.trouble = undefined;
  await game.page.reload();
  await game.says('Nobody else has played yet.');
  await relay.catchUp();
  assert.deepEqual([posted().length, await plays()], [2, 1]);
});

test('a game finished offline is sent when the network is back', async (t) => {
  const game = await visit(t);
  await game.loaded('community');
  await game.page.context().setOffline(true);
  await guessIn(game, 2);
  await game.says('Yours will be sent later.');
  await game.page.context().setOffline(false);
  await game.says('Nobody else has played yet.');
  assert.deepEqual([posted().length, await plays()], [1, 1]);
});

test('a result that the service turns down is not sent again', async (t) => {
  const game = await visit(t);
  // The same files under another name are another origin, which the service does not list.
  await game.page.goto(host.url.replace('127.0.0.1', 'localhost'));
  await guessIn(game, 1);
  await game.says(/cannot be reached just now\.$/);
  assert.deepEqual([posted().length, await plays(), await game.waiting()], [1, 0, []]);
});
