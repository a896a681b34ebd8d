// The builder's form and its preview.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test, type TestContext } from 'node:test';
import { hostFor, until, visitor } from './support.js';

async function builder(t: TestContext) {
  const host = await hostFor(t);
  const visit = await visitor(t);
  const { page } = visit;
  await page.goto(`${host.url}builder.html`);
  const field = (label: string) => page.locator('form').getByLabel(label, { exact: true });
  const note = (name: string) => page.innerText(`#${name}-note`);
  return { ...visit, host, field, note, snippet: () => field('Script snippet').inputValue() };
}

test('the preview plays a list on any date, and saves and sends nothing', async (t) => {
  const { page, game, host, field, note, errors } = await builder(t);
  await field('Words').selectOption('words');
  await field('Your words').fill('apple, A fruit.\nquartz, A mineral.\npear');
  assert.equal(
    await note('words'),
    '3 words. The list starts again on 6 August 2026, so add to its end before then.',
  );
  await page.getByText('More options').click();
  await field('Address of your community service').fill(host.origin);
  await field('First day').fill('2030-01-01');
  await field('Date').fill('2030-01-02');
  await game.element.getByRole('heading').first().click();
  await game.play('quartz');
  await game.element.getByText('A mineral.').waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  assert.deepEqual([host.requests.filter((path) => path.startsWith('/v1')), errors], [[], []]);
});

test('a bad entry is named by its line, and there is no snippet until it is mended', async (t) => {
  const { page, field, note, snippet } = await builder(t);
  await field('Words').selectOption('words');
  await field('Your words').fill('apple\n\nfig\npear');
  assert.match(await note('words'), /^Line 3 .*“fig” has 3 letters/);
  assert.deepEqual(
    [await snippet(), await page.getByRole('button', { name: 'Copy' }).isDisabled()],
    ['', true],
  );
  await field('Your words').fill('apple\npear');
  assert.match(await snippet(), /words="apple&#10;pear"/);
});

test("a spreadsheet's file opens into the box, and the box saves as a file", async (t) => {
  const { page, field, note } = await builder(t);
  const open = (buffer: Buffer) =>
    page.setInputFiles('#list-file', { name: 'list.csv', mimeType: 'text/csv', buffer });
  await field('Words').selectOption('words');
  await open(
    Buffer.from('Mot;Définition\r\nÉcole;Lieu où l’on apprend\r\n'.replace('’', '\x92'), 'latin1'),
  );
  const text = 'Mot;Définition\nÉcole;Lieu où l’on apprend\n';
  await until(() => field('Your words').inputValue(), text);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save as a file' }).click(),
  ]);
  assert.equal(readFileSync(await download.path(), 'utf8'), text);

  await open(Buffer.alloc(2_000_000, 'apple\n'));
  await until(() => note('words'), 'The word list is larger than 1 MB.');
  await open(Buffer.from('PK\x03\x04'));
  await until(
    () => note('words'),
    'The word list is not a text file. Save it as CSV or plain text.',
  );
  assert.equal(await field('Your words').inputValue(), text);
});

test('a list too long for a link still gives a script, and says what to do for an iframe', async (t) => {
  const { page, field, snippet } = await builder(t);
  await field('Words').selectOption('words');
  await field('Your words').fill('apple '.repeat(1000));
  assert.match(await snippet(), />This game needs JavaScript\.<\/five-letters>$/);
  await field('Iframe').check();
  await page.getByText('This list is too long for a link').waitFor();
  assert.equal(await field('Iframe snippet').inputValue(), '');
});

test('every ladder target on offer can be played, in both languages', async (t) => {
  const { game, field } = await builder(t);
  await field('Five Ladder').check();
  const target = field('The ladder’s last word');
  for (const lang of ['en', 'fr']) {
    await field('Language of the game').selectOption(lang);
    const labels = (await target.locator('option').allTextContents()).slice(0, -1);
    assert.equal(labels.length, 5);
    for (const label of labels) {
      await target.selectOption({ label });
      const { status, puzzle } = await game.state();
      assert.deepEqual([status, puzzle.target], ['playing', label.slice(0, 4).toLowerCase()]);
    }
  }
});

test('a target that the game would refuse gives no snippet', async (t) => {
  const { field, note, snippet } = await builder(t);
  await field('Five Ladder').check();
  await field('The ladder’s last word').selectOption('other');
  await field('Your four-letter word').fill('zzzz');
  await until(async () => [/zzzz/.test(await note('own-target')), await snippet()], [true, '']);
  await field('Your four-letter word').fill('Fire');
  assert.match(await snippet(), /target="fire"/);
});

test('poor contrast gets a warning that names the colour', async (t) => {
  const { field, note } = await builder(t);
  await field('My own').check();
  assert.equal(await note('paper'), '');
  await field('Text').fill('#cccccc');
  assert.match(
    await note('paper'),
    /^Poor contrast: “Text” has 1\.\d:1 on its background, and needs 4\.5:1\.$/,
  );
});

test('the language switch keeps what was filled in, and the game keeps its own language', async (t) => {
  const { page, field, note } = await builder(t);
  await field('Words').selectOption('words');
  await field('Your words').fill('apple\nfig');
  await page.getByRole('button', { name: 'Français' }).click();
  assert.equal(await field('Vos mots').inputValue(), 'apple\nfig');
  assert.match(await note('words'), /^Ligne\s2/);
  assert.equal(await field('Langue du jeu').inputValue(), 'en');
});
