// A publisher's word file, fetched from a real host through `words-src`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Reply } from '../support/serve.js';
import { assertHas } from './player.js';
import { FAILED_REQUEST, lastingHost, visit, widget } from './stage.js';

const listed = (more = {}) => widget({ 'words-src': 'list.csv', from: '2026-08-03', ...more });
const holding = (list: string | Reply) => ({
  hosting: { pages: { 'list.csv': list } as Record<string, string | Reply> },
});

test('a spreadsheet’s file keeps its accents, and its text stays text', async (t) => {
  const body = Buffer.from('mot;définition\r\nCrème;Thick, and <b>rich</b>\r\n', 'latin1');
  const { player } = await visit(
    t,
    listed({ name: '<i>Dairy</i>', encoding: 'windows-1252' }),
    holding({ body }),
  );
  assertHas(await player.win(), { puzzle: { answer: 'creme' } });
  for (const text of [/Crème/, 'Thick, and <b>rich</b>', '<i>Dairy</i>']) await player.shows(text);
});

test('a missing file is named, and a retry finds it', async (t) => {
  const { hosting } = holding({ body: '', status: 404 });
  const { player } = await visit(t, listed(), { hosting, provokes: FAILED_REQUEST });
  await player.says(/list\.csv.*404.*words-src/);
  hosting.pages['list.csv'] = 'otter';
  await player.open('Retry');
  await player.until({ status: 'playing', puzzle: { answer: 'otter' } });
});

test('a file on another origin works where that origin allows it, and is named where it does not', async (t) => {
  const headers = { 'access-control-allow-origin': '*' };
  const other = await lastingHost({
    pages: { 'open.csv': { body: 'otter', headers }, 'shut.csv': 'otter' },
  });
  const { player } = await visit(t, listed({ 'words-src': `${other.url}open.csv` }), {
    provokes: /CORS policy|^Failed to load resource/,
  });
  assertHas(await player.state(), { puzzle: { answer: 'otter' } });
  await player.element.evaluate(
    (element, url) => element.setAttribute('words-src', url),
    `${other.url}shut.csv`,
  );
  await player.says(/shut\.csv.*words-src/);
});

test('words wins over words-src, which is then not fetched', async (t) => {
  const { player, host } = await visit(t, listed({ words: 'heron' }), holding('otter'));
  assertHas(await player.win(), { puzzle: { answer: 'heron' } });
  assert.ok(!host.requests.includes('/list.csv'));
});
