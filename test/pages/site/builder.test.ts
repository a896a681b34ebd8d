// builder.html, as a writer uses it.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { onlyInFull } from '../../support/full.js';
import { SITE } from '../../support/serve.js';
import { assertAccessible, gameOn } from '../../support/visit.js';
import { builderFor } from './builder-support.js';
import { CORS, folderFor, hostFor, overflowOf, PHONE, until, visitor } from './support.js';

async function openedIn(t: TestContext, url: string) {
  const reader = await visitor(t);
  await reader.page.goto(url);
  return reader;
}

test('a link takes three steps, and so does next week’s; a reader has a streak across them', async (t) => {
  const { page, field, button, copy, errors, game } = await builderFor(t, {
    viewport: { width: 1280, height: 720 },
  });
  await field('Title').fill('The Orchard');
  await field('Word').fill('quince');
  const first = await copy('Copy the link');
  assert.equal(first, await field('Link to this issue').inputValue());
  for (const part of [button('Next issue'), page.locator('#game')]) {
    const { y, height } = (await part.boundingBox())!;
    assert.ok(y + height <= 720, 'it is all on one screen');
  }

  await page.reload();
  await button('Next issue').click();
  await page.keyboard.type('damson');
  const second = await copy('Copy the link');
  await game.element.getByText('Guess the six-letter word').first().waitFor();
  await assertAccessible(page);

  const reader = await openedIn(t, first);
  await reader.game.play('quince');
  await reader.page.goto(second);
  await reader.game.play('damson');
  assert.deepEqual([(await reader.game.state()).issue, (await reader.game.stats()).streak], [2, 2]);
  assert.match(await reader.page.title(), /^The Orchard/);
  assert.deepEqual(errors, []);
});

test('on a phone, under a strict policy, it catches slips and takes the queue’s next row', async (t) => {
  const headers = { 'content-security-policy': "default-src 'self'" };
  const { page, field, button, copy, unfold, errors } = await builderFor(
    t,
    { viewport: PHONE },
    { headers },
  );
  await field('Issue number').fill('7');
  await field('Word').fill('appel');
  await page.getByText('Did you mean APPLE?').waitFor();
  const misspelt = await copy('Copy the link');
  await field('Word').fill('apple');
  await page.getByText('Correct No. 7, or start No. 8?').waitFor();
  assert.equal(await field('Link to this issue').inputValue(), '');
  await unfold();
  await page.getByRole('checkbox', { name: 'Untitled' }).check();
  await button('Download my site').click();
  await page.getByText('Untitled: Answer the question above first.').waitFor();
  await button('Correct No. 7').click();
  const corrected = await copy('Copy the link');
  assert.notEqual(corrected, misspelt);
  await page.getByText('The only copy of your series is in this browser').waitFor();

  await field('Your words').fill('damson, A small plum\nmedlar');
  await button('New puzzle').click();
  await button('Add these words').click();
  await button('Next issue').dblclick();
  const values = ['Issue number', 'Word', 'Clue'].map((name) => field(name).inputValue());
  assert.deepEqual(await Promise.all(values), ['8', 'damson', 'A small plum']);
  assert.equal(await copy('Copy the back issues'), `No. 7\n${corrected}`);

  await field('Theme and length').selectOption('Six letters');
  await page.locator('#suggestions li button').first().click();
  assert.match(await field('Word').inputValue(), /^[a-z]{6}$/);
  assert.match(await field('What the answer means').inputValue(), /\w+/);
  assert.deepEqual([(await overflowOf(page))[0], errors], [0, []]);
});

test(
  'another browser gets everything from the saved file, and no word from a snippet',
  onlyInFull,
  async (t) => {
    const first = await builderFor(t);
    await first.unfold();
    await first.field('Kind of puzzle').selectOption('words');
    await first.field('Title').fill('The Orchard');
    await first.addWords('quince, Best as a jelly\ndamson, A small plum');
    await first.field('Message for winners').fill('JELLY10');
    await first.field('Where you publish').selectOption('static');
    await assertAccessible(first.page);
    const snippet = await first.copy('Copy the script');
    const file = await first.download('Save as a file');

    const { page, field, button, unfold } = await builderFor(t);
    await unfold();
    await field('Or paste a link, a snippet or an address that you have published').fill(snippet);
    await button('Reopen').click();
    await page.getByText('Your series is back').waitFor();
    await unfold();
    await page.getByText('Published, hidden').first().waitFor();
    assert.doesNotMatch(await page.locator('body').ariaSnapshot(), /quince|damson|jelly|plum/i);

    await page.locator('#saved-file').setInputFiles(file);
    await page.getByText('Reopened, with its settings.').waitFor();
    const values = ['Word, No. 2', 'Message for winners', 'Where you publish'].map((name) =>
      field(name).inputValue(),
    );
    assert.deepEqual(await Promise.all(values), ['damson', 'JELLY10', 'static']);
  },
);

test('two tabs keep in step, and full storage is reported', onlyInFull, async (t) => {
  const { context, page, field } = await builderFor(t);
  await field('Word').fill('quince');
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel('Clue', { exact: true }).fill('Best as a jelly');
  await until(() => field('Clue').inputValue(), 'Best as a jelly');
  await page.evaluate(`Storage.prototype.setItem = () => { throw new Error('Full') }; 0`);
  await field('Title').fill('The Orchard');
  await page.getByText('closing this tab would lose: The Orchard').waitFor();
});

test(
  'the downloaded site opens the ticked puzzle at its plain address, and no draft',
  onlyInFull,
  async (t) => {
    const root = folderFor(t);
    const own = await hostFor(t, { root, headers: CORS });
    const { page, field, button, unfold, addWords, download } = await builderFor(t);
    await unfold();
    await field('Kind of puzzle').selectOption('words');
    await addWords('secret\ndraft');
    await button('New puzzle').click();
    await unfold();
    await field('Kind of puzzle').selectOption('words');
    await field('Title').fill('Tom & <Jo>');
    await addWords('quince\ndamson');
    await field('Address of your copy').fill(own.url);
    await page.getByRole('checkbox', { name: 'Tom & <Jo>' }).check();
    await button('Download my site').click();
    const files = unzipSync(readFileSync(await download('Not yet: download')));
    assert.equal(Object.keys(files).filter((path) => /^lists\/.*txt$/.test(path)).length, 1);
    assert.ok(files['404.html'] && files['_headers']);
    assert.notDeepEqual(
      Buffer.from(files['pages/preview.png']),
      readFileSync(join(SITE, 'pages/preview.png')),
    );
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), bytes);
    }

    const reader = await openedIn(t, own.url);
    await reader.game.play('quince');
    assert.equal((await reader.game.state()).status, 'won');
    const meta = (name: string) =>
      reader.page.locator(`meta[property="og:${name}"]`).getAttribute('content');
    assert.deepEqual(
      [await meta('title'), await meta('image')],
      ['Tom & <Jo>', `${own.url}pages/preview.png`],
    );

    await field('Word, No. 2').fill('medlar');
    await button('Download my site').click();
    await page.getByText('Undo what your site has now?').waitFor();
  },
);

test(
  'a Spanish word plays from its link, and the French builder keeps it',
  onlyInFull,
  async (t) => {
    const { page, field, unfold, copy } = await builderFor(t);
    await unfold();
    await field('Language of the answers').selectOption('Spanish');
    await field('Word').fill('año');
    const reader = await openedIn(t, await copy('Copy the link'));
    assert.equal((await reader.game.state()).lang, 'es');
    await field('Language of the answers').selectOption('German');
    await page.getByRole('button', { name: 'Leave it as it is' }).click();
    await until(() => field('Language of the answers').inputValue(), 'es');
    await page.getByRole('button', { name: 'Français' }).click();
    assert.equal(await field('Mot').inputValue(), 'año');
  },
);

test(
  'our games come as tabs, and a target that the ladder lacks gives no link',
  onlyInFull,
  async (t) => {
    const { page, field, unfold, copy } = await builderFor(t);
    await unfold();
    await field('Kind of puzzle').selectOption('The daily games');
    await field('Five Ladder').check();
    await field('The ladder’s last word').fill('zzzz');
    await until(() => field('Link to this puzzle').inputValue(), '');
    await field('The ladder’s last word').fill('gold');
    await page.goto(await copy('Copy the link'));
    await gameOn(page).ready();
    assert.equal(await page.getByRole('tab').count(), 2);
  },
);

test('opened from a disk, it says why it does not start', onlyInFull, async (t) => {
  const { page } = await openedIn(t, pathToFileURL(join(SITE, 'builder.html')).href);
  await page.getByText('it cannot run from a disk').waitFor();
});
