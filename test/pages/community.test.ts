// What only a browser can show of the community service. Its rules are tested in test/tally.
import assert from 'node:assert/strict';
import { after, before, beforeEach, test } from 'node:test';
import { startTally } from '../../scripts/tally-server.js';
import { isoDate } from '../../src/engine/calendar.js';
import { open } from '../games/support.js';
import { launch } from '../support/browser.js';
import { onlyInFull } from '../support/full.js';
import { serve } from '../support/serve.js';
import { assertAccessible, errorsOf, gameOn, hostPage } from '../support/visit.js';
import { clientOf, emptyDatabase, guessesFor, result, today } from '../tally/client.js';
import { relayTo } from '../tally/relay.js';

const ANSWER = (await open('guess', 'en', today)).deal(today);
const pages = {};
let browser, host, tally, service, relay;

before(async () => {
  [browser, host] = await Promise.all([launch(), serve({ pages })]);
  tally = await startTally({ origins: host.origin });
  service = clientOf(tally.url);
  relay = await relayTo(tally.url);
  pages['post.html'] = hostPage(`<five-letters tally="${relay.url}"></five-letters>`);
  pages['plain.html'] = hostPage();
  pages['site.json'] = JSON.stringify({ tally: relay.url });
});
after(() => Promise.all([browser?.close(), host?.close(), relay?.close(), tally?.stop()]));

beforeEach(async () => {
  await emptyDatabase(await tally.miniflare.getD1Database('DB'));
  relay.reset();
  host.requests.length = 0;
});

async function others(scores) {
  for (const score of scores) {
    assert.equal((await service.post(result({ score }), { Origin: host.origin })).status, 200);
  }
}

const plays = async () => (await service.summary()).today.plays;

/** A new player, at noon UTC on the service's own day. */
async function visit(t, url = `${host.url}post.html?reader=known`) {
  const context = await browser.newContext({
    locale: 'en-GB',
    reducedMotion: 'reduce',
    timezoneId: 'UTC',
    serviceWorkers: 'block',
  });
  t.after(() => context.close());
  await context.addCookies([{ name: 'reader', value: 'known', url: relay.url }]);
  await context.clock.install({ time: `${isoDate(today)}T12:00:00Z` });
  const page = await context.newPage();
  const errors = errorsOf(page);
  const files: string[] = [];
  const logged: string[] = [];
  page.on('requestfinished', (request) => files.push(request.url()));
  page.on('console', (message) => logged.push(message.text()));
  await page.goto(url);
  const game = gameOn(page);
  return {
    ...game,
    page,
    errors,
    files,
    logged,
    winIn: (guesses) => game.play(...guessesFor(ANSWER, guesses)),
    says: (text) => game.element.getByText(text).waitFor(),
    waiting: () =>
      page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('outbox'))),
  };
}

test('one plain request records the result and brings the chart', async (t) => {
  await others([2, 3, 4, 4, 5, 6, null, null]);
  const game = await visit(t);
  await game.winIn(3);
  await game.says('You beat 75% of 8 other players.');
  await game.says('Only the game, language, day and your first score are sent');
  const bars = await game.element
    .getByRole('group')
    .getByRole('img', { name: /\d/ })
    .evaluateAll((all) => all.map((bar) => bar.getAttribute('aria-label')));
  const counts = ['1: 0', '2: 1', '3: 2, your result', '4: 2', '5: 1', '6: 1', 'Not solved: 2'];
  assert.deepEqual(bars, counts);
  await assertAccessible(game.page);

  assert.deepEqual(
    relay.requests.map(({ method, url }) => `${method} ${url}`),
    ['POST /v1/results'],
  );
  const [{ id, ...sent }] = relay.posted();
  assert.match(id, /^[\da-f-]{36}$/);
  assert.deepEqual(sent, { game: 'guess', lang: 'en', day: today, score: 3 });
  const { cookie, referer } = relay.requests[0].headers;
  assert.deepEqual([cookie, referer], [undefined, `${host.origin}/`]);

  await others([1, 1]);
  await game.page.reload();
  await game.says('You beat 60% of 10 other players.');
  assert.deepEqual([relay.posted().length, await game.waiting(), game.errors], [1, [], []]);

  await game.button('Settings').click();
  await game.element.getByRole('switch', { name: 'Send my scores', checked: true }).click();
  await game.page.keyboard.press('Escape');
  await game.element.getByText('Everyone today').waitFor({ state: 'detached' });
});

test('index.html counts a list for the service of site.json, and nothing with debug', async (t) => {
  const game = await visit(t, `${host.url}index.html?debug=1`);
  await game.winIn(1);
  await game.says('a game played with “debug” is not sent');
  assert.deepEqual(relay.posted(), []);

  const list = `words=maple&schedule=weekly&from=${isoDate(today - 2)}&list-id=orchard&count=1`;
  await game.page.goto(`${host.url}index.html?${list}`);
  await game.page.locator('five-letters[tally]').waitFor();
  await game.play('maple');
  await game.says('Nobody else has played yet.');
  assert.deepEqual(
    [(await service.ofList('orchard', { issue: 1 })).today.top, await plays()],
    [[1], 0],
  );
});

test('without `tally`, none of this is loaded or offered', async (t) => {
  const game = await visit(t, `${host.url}plain.html`);
  await game.winIn(1);
  await game.button('Share').waitFor();
  await game.page.waitForLoadState('networkidle');
  const strays = game.files.filter((url) => !url.startsWith(host.url) || url.includes('community'));
  assert.deepEqual([strays, await game.waiting()], [[], []]);
  await game.button('Settings').click();
  await game.element.getByRole('switch', { name: 'Hard mode' }).waitFor();
  assert.equal(await game.element.getByRole('switch', { name: 'Send my scores' }).count(), 0);
});

test('a game finished offline is sent when the network is back', onlyInFull, async (t) => {
  const game = await visit(t);
  while (!game.files.some((url) => url.includes('community'))) {
    await game.page.waitForEvent('requestfinished');
  }
  await game.page.context().setOffline(true);
  await game.winIn(2);
  await game.says('Yours will be sent later.');
  await game.page.context().setOffline(false);
  await game.says('Nobody else has played yet.');
  assert.deepEqual([relay.posted().length, await plays()], [1, 1]);
});

test(
  'on a site that the service does not list, the result waits and the console says why',
  onlyInFull,
  async (t) => {
    // The same files under another name are another origin.
    const game = await visit(t, `${host.url.replace('127.0.0.1', 'localhost')}post.html`);
    await game.winIn(1);
    await game.says('Your result was not counted');
    assert.match(game.logged.join('\n'), /answered 403.*ORIGINS.*localhost.*npm run tally:deploy/);
    assert.deepEqual([await plays(), (await game.waiting()).length], [0, 1]);
  },
);
