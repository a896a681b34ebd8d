// results.html, against the community service on workerd.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, beforeEach, test } from 'node:test';
import { startTally } from '../../scripts/tally-server.js';
import { onlyInFull } from '../support/full.js';
import { assertAccessible } from '../support/visit.js';
import { fillDays } from '../tally/client.js';
import { relayTo } from '../tally/relay.js';
import { hostFor, overflowOf, PHONE, visitor } from './site/support.js';

const LIST = '<b>=fruit</b>';
let tally, relay;

before(async () => {
  tally = await startTally();
  relay = await relayTo(tally.url);
  const database = await tally.miniflare.getD1Database('DB');
  await fillDays(database, 1, 210);
  await database
    .prepare('INSERT INTO puzzles VALUES (?1, 200, 200, ?2), (?1, 1000007, 207, ?3)')
    .bind(`list:${LIST}`, '{"2":1,"lost":2}', '{"3":4,"6":1}')
    .run();
});
after(() => Promise.all([relay?.close(), tally?.stop()]));
beforeEach(() => relay.reset());

/** The page under a strict policy. `settings` is its site.json. */
async function open(t, query, settings, options = {}) {
  const { url } = await hostFor(t, {
    pages: { 'site.json': JSON.stringify(settings) },
    headers: { 'content-security-policy': `default-src 'self'; connect-src 'self' ${relay.url}` },
  });
  const { page, errors } = await visitor(t, options);
  await page.goto(`${url}results.html?${new URLSearchParams(query)}`);
  return {
    page,
    errors,
    press: (name) => page.getByRole('button', { name }).click(),
    says: (text) => page.getByRole('status').getByText(text).waitFor(),
    row: (index) => page.getByRole('row').nth(index).locator('th, td').allTextContents(),
  };
}

test('a list has totals, charts and a table, in both languages and on a phone', async (t) => {
  const query = { list: LIST, name: 'The <i>Orchard' };
  const options = { viewport: PHONE, colorScheme: 'dark' };
  const { page, errors, press, row } = await open(t, query, { tally: relay.url }, options);
  await page.getByRole('heading', { name: query.name }).waitFor();
  await page.getByText('The <i>Orchard, No. 7: 5 played, 100% won').waitFor();
  assert.deepEqual(await page.getByRole('definition').allTextContents(), ['8', '75%', '3.3']);
  assert.equal(`${await row(1)}`, 'No. 7,5,100%,3.6,0,0,4,0,0,1,0');
  assert.equal(`${await row(2)}`, '20 Jul 2026,3,33%,2,0,1,0,0,0,0,2');
  for (const name of ['20 Jul 2026: 3', 'Score 3: 4', 'Not solved: 2']) {
    await page.getByRole('img', { name }).waitFor();
  }

  await press('FR');
  await page.getByRole('heading', { name: 'Parties par numéro' }).waitFor();
  await page.getByText('Choisir un jeu').click();
  await assertAccessible(page);
  assert.deepEqual([(await overflowOf(page))[0], errors, relay.requests.length], [0, [], 1]);
  assert.doesNotMatch(JSON.stringify(relay.requests), /Orchard/);
  assert.ok((await page.locator('.columns .solved').last().boundingBox()).height > 100);
});

test(
  'an ordinary game comes a page at a time, and its CSV has every day',
  onlyInFull,
  async (t) => {
    const { page, press, says } = await open(t, {}, { tally: relay.url });
    await says('Nobody’s result has been counted for this game yet.');
    await page.getByLabel('Puzzle', { exact: true }).selectOption('squares');
    await press('Show results');
    await press('Show earlier results');
    await page.getByRole('row').nth(200).waitFor();
    assert.equal(await page.getByRole('row').count(), 201);

    const [download] = await Promise.all([page.waitForEvent('download'), press('Download CSV')]);
    const lines = readFileSync(await download.path(), 'utf8').split('\r\n');
    assert.deepEqual(
      [download.suggestedFilename(), lines.length, lines.at(-1)],
      ['results-squares-en.csv', 211, 'Five Squares (en),2026-01-02,51,25,10,10,10,10,10,1'],
    );
    await page.reload();
    await page.getByRole('heading', { name: 'Five Squares, English' }).waitFor();
  },
);

test('a service that only a link names is asked nothing until the visitor agrees', async (t) => {
  const { page, press, says } = await open(t, { list: LIST, tally: relay.url }, {});
  const { host } = new URL(relay.url);
  await says(`This link asks for figures from ${host}`);
  assert.deepEqual(relay.requests, []);
  await press(`Show results from ${host}`);
  await page.getByRole('table').waitFor();
  await page.reload();
  await page.getByText(`from ${host}`).waitFor();
  await page.getByRole('table').waitFor();
});

test('each trouble is named, with what to do', onlyInFull, async (t) => {
  const { page, press, says } = await open(t, { list: LIST, tally: 'javascript:0' }, {});
  await says('Give the address of your community service.');
  await page.getByLabel('Address of your community service').fill(relay.url);
  const troubles = {
    down: 'cannot be reached',
    forbidding: `add ${new URL(page.url()).origin} to its sites`,
    misaddressed: 'update an older service',
    limiting: 'Try again in a minute',
  };
  for (const [trouble, text] of Object.entries(troubles)) {
    relay.trouble = trouble;
    await press('Show results');
    await says(text);
  }
  relay.trouble = undefined;
  await page.getByLabel('List identifier').fill('another');
  await press('Show results');
  await says('Nobody’s result has been counted for this list yet.');
});
