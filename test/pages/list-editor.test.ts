// The list editor on a page of its own, under a strict policy, as a writer uses it.
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { bundleWithChunks } from '../../scripts/build/bundles.js';
import { toSavedFile, veiledList } from '../../src/lists/write.js';
import { list, row, workbook } from '../list-editor/support.js';
import { assertAccessible } from '../support/visit.js';
import { hostFor, overflowOf, PHONE, until, visitor } from './site/support.js';

const SCRIPTS = await bundleWithChunks('src/list-editor/list-editor.ts', 'editor');

const PAGE =
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Editor</title>' +
  '<meta name="viewport" content="width=device-width"><link rel="icon" href="editor.js">' +
  '<main><h1>Editor</h1><five-list-editor></five-list-editor></main><script src="editor.js"></script>';

/** Its second issue opens on the visitor's day. */
const WEEKLY = { ...list('weekly', 'maple honey'), from: '2026-07-27' };

async function editorWith(t: TestContext, properties: object, options = {}) {
  const headers = { 'content-security-policy': "default-src 'self'" };
  const host = await hostFor(t, { pages: { ...SCRIPTS, 'editor.html': PAGE }, headers });
  const { page, errors } = await visitor(t, options);
  await page.goto(`${host.url}editor.html`);
  const editor = page.locator('five-list-editor');
  await editor.evaluate((element, given) => void Object.assign(element, given), properties);
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    page,
    host,
    errors,
    editor,
    field,
    press,
    question: page.getByRole('alertdialog'),
    words: () => editor.evaluate(({ list }: any) => list.rows.map(({ word }) => word).join()),
    unfinished: () => editor.evaluate(({ unfinished }: any) => unfinished),
    async type(text: string) {
      await field('Your words').fill(text);
      await press('Add these words');
    },
    async open(name: string, content: string | Uint8Array) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a file')]);
      await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
    },
  };
}

test('a writer is asked before a begun day changes, and can undo', async (t) => {
  const { page, field, press, words, question, errors } = await editorWith(t, {
    list: WEEKLY,
    published: WEEKLY,
  });
  assert.match(await page.innerText('tr[aria-current]'), /Mon 3 Aug 2026\s+Today/);
  await field('Word, No. 2').press('Enter');
  await until(() => field('Word, No. 3').evaluate((cell) => cell.matches(':focus')), true);
  await page.keyboard.type('lemon');
  await until(words, 'maple,honey,lemon');

  await field('Word, No. 1').fill('birch');
  await page.keyboard.press('Tab');
  await until(() => question.getByRole('listitem').allInnerTexts(), ['27 July 2026']);
  await page.keyboard.press('Escape');
  await until(() => field('Word, No. 1').inputValue(), 'maple');

  await field('First day').pressSequentially('09');
  await page.keyboard.press('Enter');
  await press('Leave them as they are');
  await until(() => field('First day').inputValue(), '2026-07-27');

  await press('Move No. 3 up');
  await press('Change them');
  await until(words, 'maple,lemon,honey');
  await press('Undo');
  await until(words, 'maple,honey,lemon');

  await press('Skip this week');
  assert.equal(await field('Date, No. 3').inputValue(), '2026-08-17');
  assert.deepEqual(errors, []);
});

test('a file replaces no words unasked, and the page knows that a question waits', async (t) => {
  const { page, press, open, words, field, unfinished } = await editorWith(t, { list: WEEKLY });
  await open('new.csv', 'word\nfig');
  await until(unfinished, 'question');
  assert.equal(await words(), 'maple,honey');
  await press('Add after my list');
  await until(words, 'maple,honey,fig');
  assert.equal(await unfinished(), undefined);

  await open('saved.csv', toSavedFile(list('daily', 'plum'), { name: 'Fruit' }));
  await page.evaluate(() =>
    addEventListener('list-open', ({ detail }: any) => (document.title = detail.settings.name)),
  );
  await press('Replace my list');
  await until(words, 'plum');
  assert.equal(await page.title(), 'Fruit');
  await press('Undo');
  await until(words, 'maple,honey,fig');

  await field('Your words').fill('pear');
  assert.equal(await unfinished(), 'typed');
});

test('a reading can be corrected after its words were taken', async (t) => {
  const { field, type, press, words } = await editorWith(t, { list: WEEKLY, queue: true });
  await type('pear, It ripens off the tree');
  await field('Column 2').selectOption('Definition');
  await until(() => field('Definition, No. 3').inputValue(), 'It ripens off the tree');
  await type('fig\nplum');
  await press('The first row is a header');
  await until(words, 'maple,honey,pear,plum');

  // A queue's own rows get no dates from the ones that come.
  await type('2027-05-07\tlime');
  await until(() => field('Date, No. 5').inputValue(), '2027-05-07');
  assert.equal(await field('Date, No. 1').inputValue(), '');
});

test('nothing that was published is shown, yet its rows can be replaced and added to', async (t) => {
  const rows = WEEKLY.rows.map((each) => ({ ...each, isHidden: true }));
  const { page, editor, type, press, words } = await editorWith(t, { list: { ...WEEKLY, rows } });
  await type(veiledList(list('weekly', 'quince')));
  await page.getByText('its words stay hidden').waitFor();
  await type('fig');
  await press('Replace No. 2');
  await until(words, 'maple,,fig');
  assert.doesNotMatch(await editor.ariaSnapshot(), /maple|honey|quince/);
});

test('no edit grows a list past the size that reopens, and what was typed stays', async (t) => {
  const rows = Array.from({ length: 1000 }, () => row('pear', { clue: 'é'.repeat(510) }));
  const { page, type, field, editor } = await editorWith(t, { list: list('weekly', rows) });
  const pasted = `plum, It is ${'very '.repeat(5000)}sweet`;
  await type(pasted);
  await page.getByText('the list would pass 1 MB').waitFor();
  assert.equal(await field('Your words').inputValue(), pasted);
  await field('Definition, No. 1').fill(pasted);
  await page.keyboard.press('Tab');
  await until(() => field('Definition, No. 1').inputValue(), '');
  assert.equal(await editor.evaluate(({ list }: any) => list.rows.length), 1000);
});

test('a keystroke neither draws the list nor tells the page', async (t) => {
  const { field } = await editorWith(t, { list: WEEKLY });
  const seen = await field('Clue, No. 1').evaluate(async (cell: HTMLInputElement) => {
    const editor = (cell.getRootNode() as any).host;
    const clues: string[] = [];
    editor.addEventListener('list-change', ({ detail }) => clues.push(detail.list.rows[0].clue));
    for (const text of ['A', 'A t', 'A tree']) {
      cell.value = text;
      cell.dispatchEvent(new Event('input'));
    }
    const { isUpdatePending } = editor;
    document.dispatchEvent(new Event('visibilitychange'));
    return [isUpdatePending, clues];
  });
  assert.deepEqual(seen, [false, ['A tree']]);
});

test('on a phone, a workbook’s reader is fetched on demand, and each fault is in its cell', async (t) => {
  const { page, host, press, open, errors } = await editorWith(t, {}, { viewport: PHONE });
  const hasReader = () => host.requests.some((path) => path.includes('workbook'));
  const rows = Array.from({ length: 50 }, (_, index) => [
    index === 44 ? 'f1g' : 'fig',
    'Sweet',
    'x',
  ]);
  assert.equal(hasReader(), false);
  // As before iOS 16.4.
  await page.evaluate(() => delete globalThis.DecompressionStream);
  await open('list.xlsx', workbook({ Words: { rows: [['Word', 'Clue', 'Notes'], ...rows] } }));
  await page.getByText('for your eyes only').waitFor();
  await assertAccessible(page);
  await press('Leave out');
  await page.getByText('50 rows taken.').waitFor();
  await press('Go to the next');
  await page.getByRole('cell').getByText('“f1g” has “1”').waitFor();
  assert.deepEqual([hasReader(), (await overflowOf(page))[0], errors], [true, 0, []]);
  await assertAccessible(page);
});

test('on a phone, the answer to a double tap on “Add these words” is in view', async (t) => {
  const { page, field, press, words } = await editorWith(t, {}, { viewport: PHONE });
  const answer = page.getByRole('alert');
  await press('Add these words');
  assert.match(await answer.innerText(), /in the box first/);
  await field('Your words').fill('maple\nhoney');
  for (let taps = 0; taps < 2; taps++) await page.dispatchEvent('#add-words', 'click');
  assert.deepEqual([await words(), await answer.innerText()], ['maple,honey', '2 rows taken.']);
  const { y, height } = await answer.boundingBox();
  assert.ok(y + height <= PHONE.height + 1, `It ends at ${y + height} px.`);
});
