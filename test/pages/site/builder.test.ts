// The builder's page: its table, its memory, its preview and its downloads.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { manyWords, workbook } from '../../builder/support.js';
import { onlyInFull } from '../../support/full.js';
import { SITE, type Hosting } from '../../support/serve.js';
import { assertAccessible } from '../../support/visit.js';
import { folderFor, hostFor, overflowOf, PHONE, until, visitor } from './support.js';

function controlsOf(page: Page) {
  const field = (label: string) => page.locator('form').getByLabel(label, { exact: true });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    field,
    press,
    note: (name: string) => page.innerText(`#${name}-note`),
    snippet: () => field('Script snippet').inputValue(),
    question: page.getByRole('alertdialog'),
    words: () =>
      page.getByLabel(/^Word, No/).evaluateAll((cells) => cells.map((cell: any) => cell.value)),
    async type(words: string) {
      await field('Words').selectOption('My own list');
      await field('Your words').fill(words);
      await press('Add these words');
    },
    async open(name: string, bytes: Uint8Array) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a file')]);
      await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(bytes) });
    },
    async download(button: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(button)]);
      return readFileSync(await download.path());
    },
  };
}

async function builder(t: TestContext, hosting?: Hosting, options?: BrowserContextOptions) {
  const host = await hostFor(t, hosting);
  const visit = await visitor(t, options);
  await visit.page.goto(`${host.url}builder.html`);
  return { ...visit, host, ...controlsOf(visit.page) };
}

const identityOf = (snippet: string) => snippet.match(/ (list-id|from|schedule)="[^"]*"/g);

test('a writer returns to a weekly puzzle, and is asked before a begun day changes', async (t) => {
  const { context, page, field, press, type, words, snippet, question, errors } = await builder(t);
  await type('maple\nhoney');
  await field('A new word').selectOption('Every week');
  const identity = identityOf(await snippet());
  assert.equal(identity!.length, 3);

  await context.clock.setFixedTime('2026-08-12T12:00:00Z');
  await page.reload();
  assert.match(await page.innerText('tr[aria-current]'), /^2\s+Mon 10 Aug 2026\s+Today/);
  await field('Word, No. 2').press('Enter');
  await until(words, ['maple', 'honey', '']);
  await page.keyboard.type('lemon');

  await field('Word, No. 1').fill('birch');
  await page.keyboard.press('Tab');
  assert.deepEqual(await question.getByRole('listitem').allInnerTexts(), ['3 August 2026']);
  await page.keyboard.press('Escape');
  await until(words, ['maple', 'honey', 'lemon']);

  await field('First day').pressSequentially('09');
  await page.keyboard.press('Enter');
  await press('Leave them as they are');
  await until(() => field('First day').inputValue(), '2026-08-03');

  await press('Move No. 3 up');
  assert.deepEqual(await question.getByRole('listitem').allInnerTexts(), ['10 August 2026']);
  await press('Change them');
  await until(words, ['maple', 'lemon', 'honey']);
  await press('Undo');
  await until(words, ['maple', 'honey', 'lemon']);
  assert.deepEqual([identityOf(await snippet()), errors], [identity, []]);
});

test('on a phone, the answer to a double tap on “Add these words” is in view', async (t) => {
  const { page, field, press, words } = await builder(t, undefined, { viewport: PHONE });
  const answer = page.locator('five-list-table').getByRole('alert');
  const add = page.getByRole('button', { name: 'Add these words' });
  await field('Words').selectOption('My own list');
  await press('Add these words');
  assert.match(await answer.innerText(), /in the box first/);

  await field('Your words').fill('maple\nhoney');
  await add.evaluate((button) => button.scrollIntoView({ block: 'end' }));
  for (let taps = 0; taps < 2; taps++) await add.dispatchEvent('click');
  assert.deepEqual(await words(), ['maple', 'honey']);
  assert.equal(await answer.innerText(), '2 rows taken.');
  const { y, height } = await answer.boundingBox();
  assert.ok(y + height <= page.viewportSize().height + 1, `It ends at ${y + height} px.`);
});

test('a row is previewed at a click, and nothing played is saved or sent', async (t) => {
  const { page, game, host, field, press, type, errors } = await builder(t, undefined, {
    colorScheme: 'dark',
  });
  await type('apple, A fruit.\nquartz, A mineral.\npear');
  await page.getByText('3 words. The list starts again on 6 August 2026').waitFor();
  await page.getByText('More options').click();
  await field('Address of your community service').fill(host.origin);
  await field('Count the results of this list').check();
  await press('Try No. 2');
  await game.element.getByRole('heading').first().click();
  await game.play('quartz');
  await game.element.getByText('A mineral.').waitFor();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  const others = keys.filter((key) => !key.startsWith('five.builder.'));
  const sent = host.requests.filter((path) => path.startsWith('/v1'));
  assert.deepEqual([others, sent, errors], [[], [], []]);

  assert.equal(await game.element.getAttribute('theme'), 'light', 'as on an ordinary page');
  await field('Iframe').check();
  assert.equal(await game.element.getAttribute('theme'), 'dark', 'as on this device');
});

test('on a phone, a workbook opens under a strict policy, with each fault in its cell', async (t) => {
  const headers = { 'content-security-policy': "default-src 'self'" };
  const { page, field, press, open, snippet } = await builder(t, { headers }, { viewport: PHONE });
  const rows = manyWords(2000).map((word) => [word, `A long clue for ${word}. `.repeat(14), 'Jo']);
  rows[1500][0] = 'f1g';
  await field('Words').selectOption('My own list');
  await open('list.xlsx', workbook({ Words: [['Word', 'Clue', 'Author'], ...rows] }));
  await page.getByText('2,000 rows taken. Columns left out: Author.').waitFor();
  assert.equal(await snippet(), '');
  await press('Go to the next');
  await page.getByRole('cell').getByText('Use only A to Z').waitFor();
  assert.equal((await overflowOf(page))[0], 0);
  await assertAccessible(page);
  await field('Word, No. 1501').fill('fig');
  await until(async () => (await snippet()).endsWith('needs JavaScript.</five-letters>'), true);
});

test(
  'a doubtful file waits for an answer, and its reading can be changed',
  onlyInFull,
  async (t) => {
    const { page, field, press, open, words } = await builder(t);
    await field('Words').selectOption('My own list');
    await open('a.csv', Buffer.from('Fruit\napple\nlemon'));
    await page.getByText('Is “Fruit” a word to guess, or a header?').waitFor();
    assert.deepEqual(await words(), []);
    await press('Use these words');
    await until(words, ['Fruit', 'apple', 'lemon']);
    await field('Header').selectOption('Row 1: Fruit');
    await until(words, ['apple', 'lemon']);

    await open('b.csv', Buffer.from('Date;Mot\n02/03/2027;pear\n03/02/2027;plum'));
    await field('Dates').selectOption('day-first');
    await press('Use these words');
    await until(words, ['plum', 'pear']);
    assert.equal(await field('A new word').inputValue(), 'dates');
  },
);

test('another browser reopens the saved file, and the snippet', onlyInFull, async (t) => {
  const { host, field, type, snippet, download } = await builder(t);
  await type('maple, A tree.\nhoney');
  await field('Title of the list').fill('Friday');
  await field('A new word').selectOption('Every week');
  const [file, published] = [await download('Save as a file'), await snippet()];

  async function later() {
    const { context, page } = await visitor(t);
    await context.clock.setFixedTime('2026-08-12T12:00:00Z');
    await page.goto(`${host.url}builder.html`);
    return { page, ...controlsOf(page) };
  }
  const second = await later();
  await second.field('Words').selectOption('My own list');
  await second.open('friday.csv', file);
  await until(second.snippet, published);

  const third = await later();
  await third.page.getByText('Reopen a puzzle').click();
  await third.page.getByLabel(/^Paste a snippet/).fill(published);
  await third.press('Reopen');
  await until(third.snippet, published);
  await third.field('Your words').fill('lemon');
  await third.press('Add these words');
  await third.press('Reopen');
  await third.question.getByText('It has 3 words, and the one').waitFor();
  await third.press('Keep the remembered one');
  assert.deepEqual(await third.words(), ['maple', 'honey', 'lemon']);
});

test(
  'a file online shows in the table, and one that fails blocks copying',
  onlyInFull,
  async (t) => {
    const pages = { 'list.csv': 'date,word\n2026-08-10,honey\n2026-08-03,maple' };
    const { field, note, words, snippet } = await builder(t, { pages });
    const address = field('Address of the text or CSV file');
    await field('Words').selectOption('words-src');
    await address.fill('list.csv');
    await address.press('Enter');
    await until(words, ['maple', 'honey']);
    assert.match(await snippet(), /schedule="dates" words-src="http:[^"]*list\.csv"/);
    await address.fill('gone.csv');
    await address.press('Enter');
    await until(
      async () => [/error 404/.test(await note('words-src')), await snippet()],
      [true, ''],
    );
  },
);

test('two tabs keep in step, and full storage is reported', onlyInFull, async (t) => {
  const { context, page, field, note, type, words } = await builder(t);
  await type('maple\nhoney\nlemon');
  const tab = await context.newPage();
  await tab.goto(page.url());
  await controlsOf(tab).field('Word, No. 3').fill('peach');
  await until(words, ['maple', 'honey', 'peach']);
  await page.evaluate(`Storage.prototype.setItem = () => { throw new Error('full'); }; 0`);
  await field('Title of the list').fill('Friday');
  assert.match(await note('storage'), /cannot remember/);
});

test(
  'the downloaded site plays a long list, and its own builder keeps that list',
  onlyInFull,
  async (t) => {
    const settings = { tally: '', origins: ['https://lists.example.org'] };
    const { page, game, host, field, open, download } = await builder(t, {
      pages: { 'site.json': JSON.stringify(settings) },
    });
    await field('Words').selectOption('My own list');
    await open('long.txt', Buffer.from(manyWords(1000).join('\n')));
    await field('Iframe').check();
    await page.getByText('This list is too long for a link').waitFor();
    await field('Keep the list in my site, not in the snippet').check();
    const frame = await field('Iframe snippet').inputValue();
    const files = unzipSync(await download('Download my site'));
    assert.deepEqual(JSON.parse(Buffer.from(files['site.json']).toString()), settings);

    const root = folderFor(t);
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), bytes);
    }
    const copy = await hostFor(t, { root });
    const link = /src="([^"]*)"/.exec(frame)![1].replaceAll('&amp;', '&');
    const port = (origin: string) => new URL(origin).port;
    await page.goto(link.replaceAll(port(host.origin), port(copy.origin)));
    await game.play('waaaa');
    assert.equal((await game.state()).status, 'won');

    await page.goto(`${copy.url}builder.html`);
    assert.deepEqual(unzipSync(await download('Download my site')), files);
  },
);

test('each platform shows only its forms, and says whether it was tried', onlyInFull, async (t) => {
  const { page, field } = await builder(t);
  const shown = {
    WordPress: ['shortcode'],
    Ghost: ['script', 'email', 'text'],
    Substack: ['text'],
    Beehiiv: ['iframe', 'email', 'text'],
    Wix: ['iframe'],
    Notion: ['embed'],
    'A static site': ['script'],
  };
  for (const [label, forms] of Object.entries(shown)) {
    await field('Where you publish').selectOption({ label });
    const boxes = page.locator('textarea[readonly]');
    const ids = await boxes.evaluateAll((all) => all.map(({ id }) => id.replace('-code', '')));
    const untried = await page.getByText('We have not tried this').count();
    assert.deepEqual([ids, untried], [forms, /WordPress|static/.test(label) ? 0 : 1]);
  }
});

test('opened from a disk, it says why there is no preview', onlyInFull, async (t) => {
  const { page } = await visitor(t);
  await page.goto(pathToFileURL(join(SITE, 'builder.html')).href);
  await page.getByText('a browser does not run the game from a disk').waitFor();
});

test('every ladder target on offer can be played, in both languages', onlyInFull, async (t) => {
  const { game, field } = await builder(t);
  await field('Five Ladder').check();
  const target = field('The ladder’s last word');
  for (const lang of ['en', 'fr']) {
    await field('Language of the game').selectOption(lang);
    const labels = (await target.locator('option').allTextContents()).filter((label) =>
      /^[A-Z]{4}/.test(label),
    );
    assert.equal(labels.length, 5);
    for (const label of labels) {
      await target.selectOption({ label });
      const { status, puzzle } = await game.state();
      assert.deepEqual([status, puzzle.target], ['playing', label.slice(0, 4).toLowerCase()]);
    }
  }
});

test('a target that the game would refuse gives no snippet', onlyInFull, async (t) => {
  const { field, note, snippet } = await builder(t);
  await field('Five Ladder').check();
  await field('The ladder’s last word').selectOption('other');
  await field('Your four-letter word').fill('zzzz');
  await until(async () => [/zzzz/.test(await note('own-target')), await snippet()], [true, '']);
  await field('Your four-letter word').fill('Fire');
  assert.match(await snippet(), /target="fire"/);
  await field('The ladder’s last word').selectOption('A new target each day');
  assert.match(await snippet(), /target="daily"/);
});

test('poor contrast gets a warning that names the colour', onlyInFull, async (t) => {
  const { field, note } = await builder(t);
  await field('My own').check();
  assert.equal(await note('paper'), '');
  await field('Text').fill('#cccccc');
  assert.match(
    await note('paper'),
    /^Poor contrast: “Text” has 1\.\d:1 on its background, and needs 4\.5:1\.$/,
  );
});

test('the language switch keeps the list, and the game’s own language', onlyInFull, async (t) => {
  const { page, field, type } = await builder(t);
  await type('apple\nf1g');
  await page.getByRole('button', { name: 'Français' }).click();
  await page.getByText('Seulement de A à Z').waitFor();
  assert.equal(await field('Mot, nº\u00a02').inputValue(), 'f1g');
  assert.equal(await field('Langue du jeu').inputValue(), 'en');
});
