// A publisher's word file, fetched through `words-src`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve, type Reply } from '../support/serve.js';
import { assertHas } from './player.js';
import { FAILED_REQUEST, returnOn, TODAY, visit, widget } from './stage.js';

const listed = (more = {}) => widget({ 'words-src': 'list.csv', from: '2026-08-03', ...more });
const holding = (list: string | Reply) => ({
  hosting: { pages: { 'list.csv': list } as Record<string, string | Reply> },
});

test('the words come one a day in their order, at any length, and wrap round', async (t) => {
  const { page, player } = await visit(
    t,
    listed({ name: 'Harbour' }),
    holding('kelp\nqwxzy\nanchor\nlobster\n'),
  );
  await returnOn(page, TODAY - 1);
  assertHas(await player.state(), { edition: undefined, status: 'playing' });
  for (const [index, answer] of ['kelp', 'qwxzy', 'anchor', 'lobster', 'kelp'].entries()) {
    await returnOn(page, TODAY + index);
    assertHas(await player.win(), { edition: 'kelp', puzzle: { answer } });
  }
  await player.shows('Harbour');
  assertHas(await player.stats(), { played: 5, streak: 5 });
});

const SAVED = {
  'CSV with a byte-order mark': Buffer.from(
    '\ufeffWord,Definition\r\nCrème,"Thick, and <b>rich</b>"\r\n,\r\n',
  ),
  'UTF-16 with tabs': Buffer.from('\ufeffCrème\tThick, and <b>rich</b>\r\n', 'utf16le'),
  'Windows-1252 with semicolons': Buffer.from(
    'mot;définition\r\nCrème;Thick, and <b>rich</b>\r\n',
    'latin1',
  ),
};

for (const [form, body] of Object.entries(SAVED)) {
  test(`a spreadsheet saved as ${form} keeps its accents, and its definition stays text`, async (t) => {
    const { player } = await visit(t, listed({ name: '<i>Dairy</i>' }), holding({ body }));
    assertHas(await player.win(), { puzzle: { answer: 'creme' } });
    for (const text of [/Crème/, 'Thick, and <b>rich</b>', '<i>Dairy</i>'])
      await player.shows(text);
  });
}

const REFUSED: [string, string, RegExp][] = [
  ['a bad entry', 'otter\n\nox\n', /Line 3.*“ox”/],
  ['no words', '', /no words/],
  ['a web page', '<!doctype html><title>Sign in</title>', /is a web page/],
  ['over 1 MB', 'otter\n'.repeat(1_000_000), /1 MB/],
  ['over 10,000 words', 'otter\n'.repeat(10_001), /10,000 words/],
];

for (const [fault, list, message] of REFUSED) {
  test(`a file with ${fault} is refused with the reason`, async (t) => {
    const { player } = await visit(t, listed(), holding(list));
    assertHas(await player.state(), { status: 'error' });
    await player.says(message);
  });
}

test('a missing file is named, and a retry finds it', async (t) => {
  const { hosting } = holding({ body: '', status: 404 });
  const { player } = await visit(t, listed(), { hosting, provokes: FAILED_REQUEST });
  await player.says(/words-src.*list\.csv.*404/);
  hosting.pages['list.csv'] = 'otter';
  await player.open('Retry');
  await player.until({ status: 'playing', puzzle: { answer: 'otter' } });
});

test('a file on another origin works where that origin allows it, and is named where it does not', async (t) => {
  const headers = { 'access-control-allow-origin': '*' };
  const other = await serve({
    pages: { 'open.csv': { body: 'otter', headers }, 'shut.csv': 'otter' },
  });
  t.after(other.close);
  const { player } = await visit(t, listed({ 'words-src': `${other.url}open.csv` }), {
    provokes: /CORS policy|^Failed to load resource/,
  });
  assertHas(await player.state(), { puzzle: { answer: 'otter' } });
  await player.element.evaluate(
    (element, url) => element.setAttribute('words-src', url),
    `${other.url}shut.csv`,
  );
  await player.says(/words-src.*shut\.csv/);
});

test('with list-id, editing the file changes neither a game under way nor the statistics', async (t) => {
  const { hosting } = holding('otter\nheron\n');
  const { page, player } = await visit(t, listed({ 'list-id': 'river' }), { hosting });
  await player.win();
  await returnOn(page, TODAY + 1);
  await player.move();
  hosting.pages['list.csv'] = 'trout\nminnow\n';
  await page.reload();
  assertHas(await player.win(), { edition: 'river', puzzle: { answer: 'heron' }, score: 2 });
  assertHas(await player.stats(), { played: 2, streak: 2 });
});

test('words wins over words-src, which is then not fetched', async (t) => {
  const { player, host } = await visit(t, listed({ words: 'heron' }), holding('otter'));
  assertHas(await player.win(), { puzzle: { answer: 'heron' } });
  assert.ok(!host.requests.includes('/list.csv'));
});
