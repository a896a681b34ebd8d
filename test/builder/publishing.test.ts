// What the builder gives out: snippets, each issue's email, its notes and the site's zip.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { designOf } from '../../src/builder/design.js';
import { leadOf, timingWarning, type EmailChoice } from '../../src/builder/email.js';
import en from '../../src/builder/en.js';
import { toHtml } from '../../src/builder/markup.js';
import { notesOf } from '../../src/builder/notes.js';
import { listPath, type Fields, type Puzzle } from '../../src/builder/puzzle.js';
import { readPublished } from '../../src/builder/read-list.js';
import { liveSite, releaseFiles, siteZip } from '../../src/builder/site-zip.js';
import { LONGEST_LINK, scriptSnippet } from '../../src/builder/snippets.js';
import { teaserOf, type Lead } from '../../src/builder/teaser.js';
import { headersFor } from '../../scripts/headers.mjs';
import { isoDate } from '../../src/engine/calendar.js';
import { ADDRESS, day, list, manyWords, puzzle, row } from './support.js';

function lead({ fields, list: own }: Puzzle, choice: EmailChoice, today = '2027-01-09') {
  const design = designOf(fields, own);
  return leadOf({ design, fields, list: own, choice, today: day(today) }, en);
}

function linkOf(found: Lead | string) {
  const query = Object.fromEntries(new URL((found as Lead).link).searchParams);
  const { rows } = readPublished(query.words, query.schedule, en.table);
  return { query, words: rows.map(({ word }) => word) };
}

test('a new puzzle has its own identifier and first day in the snippet, and no answer', () => {
  const [one, other] = [1, 2].map(() => puzzle(list('daily', 'quartz maple')));
  const snippet = scriptSnippet(designOf(one.fields, one.list));
  assert.notEqual(one.fields['list-id'], other.fields['list-id']);
  assert.ok(snippet.includes(`list-id="${one.fields['list-id']}" from="2027-01-01"`));
  assert.doesNotMatch(snippet, /quartz|maple/);
  const unveiled = scriptSnippet(designOf({ ...one.fields, veiled: '' }, one.list));
  assert.deepEqual(unveiled.match(/quartz/g), ['quartz'], 'the link for feeds stays veiled');
});

test('an issue gets a warning before its day, and after it if there is a later one', () => {
  const weekly = list('weekly', 'maple honey');
  const warningOf = (index: number, date: string) =>
    timingWarning(weekly, { index, today: day(date) }, en);
  assert.match(warningOf(1, '2027-01-07'), /opens on 8 January 2027\. Send it no earlier/);
  assert.match(warningOf(0, '2027-01-07'), /opened on 1 January 2027.*next one, of 8 January/);
  assert.equal(warningOf(0, '2027-01-01'), undefined);
  assert.equal(warningOf(1, '2027-01-09'), undefined);
});

test('an issue’s email has its number, clue, tiles and the last answer, and nothing later', () => {
  const rows = [row('maple'), row('Cœur', { clue: 'It <beats>.' }), row('honey')];
  const own = puzzle(list('weekly', rows), { name: 'Friday', 'last-answer': 'on' });
  const found = lead(own, {}) as Lead;
  const { text, markup } = teaserOf(designOf(own.fields, own.list), found);
  const lines = ['Friday', 'No. 2 · 5 letters', '⬜⬜⬜⬜⬜', 'Clue: It <beats>.', 'Play No. 2:'];
  assert.equal(text, [...lines, found.link, 'The last answer was MAPLE.'].join('\n'));
  assert.equal(toHtml(markup).match(/>\u00a0<\/td>/g)!.length, 5);
  const { query, words } = linkOf(found);
  assert.deepEqual([words, query.day, query.from], [['maple', 'Cœur'], '2', '2027-01-01']);
});

test('each link of a long year fits, and keeps its number and date', () => {
  const rows = manyWords(52).map((word) => row(word, { clue: 'A long clue. '.repeat(9) }));
  const own = puzzle(list('weekly', rows));
  rows.forEach(({ word }, index) => {
    const found = lead(own, { row: index }) as Lead;
    const { query, words } = linkOf(found);
    const first = Number(query['first-issue'] ?? 1);
    assert.ok(found.link.length <= LONGEST_LINK);
    assert.deepEqual(
      [words.at(-1), first + words.length - 1, query.from],
      [word, index + 1, isoDate(day('2027-01-01') + 7 * (first - 1))],
    );
  });
  assert.ok(linkOf(lead(own, { row: 51 })).query['first-issue']);
});

test('a daily list’s link withholds later words, and never names a day of an earlier round', () => {
  const own = puzzle(list('daily', 'apple lemon mango'));
  const { query, words } = linkOf(lead(own, { row: 1 }, '2027-01-07'));
  assert.deepEqual([words, query.day], [['apple', 'lemon', '?'], '2027-01-08']);
});

test('no email names a date on which its puzzle does not run', () => {
  assert.equal(lead(puzzle(list('weekly', 'apple ?')), {}), en.noIssue);
  const runs = (fields: Partial<Fields>, date: string) =>
    lead(puzzle(list('daily', []), fields), { date }) !== en.idleDate;
  const theme = { source: 'space', week: '2027-03-01' };
  assert.deepEqual(
    ['2027-02-28', '2027-03-01', '2027-03-07', '2027-03-08'].map((date) => runs(theme, date)),
    [false, true, true, false],
  );
  assert.deepEqual(
    ['2027-03-05', '2027-03-06'].map((date) => runs({ source: 'weekend' }, date)),
    [false, true],
  );
  assert.equal(runs({ source: '' }, '2025-12-31'), false);
});

test('a community address that will not apply says why', () => {
  const tally = 'https://tally.example.com';
  function note(given: Partial<Fields>, site?: { tally: string; origins: string[] }) {
    const { fields, list: own } = puzzle(list('weekly', 'apple'), { source: '', tally, ...given });
    return notesOf({ fields, list: own, site, strings: en }).tally?.text;
  }
  assert.equal(note({}), undefined);
  assert.equal(note({ source: 'words', count: 'on' }), undefined);
  assert.equal(note({ form: 'iframe' }, { tally, origins: [] }), undefined);
  assert.equal(note({ form: 'iframe' }), en.unusedTally.siteFile);
  assert.equal(note({ source: 'words' }), en.unusedTally.uncounted);
  assert.equal(note({ mode: 'practice' }), en.unusedTally.practice);
  assert.equal(note({ source: 'space' }), en.unusedTally.variant('Five Letters'));
});

const hostOf = (files: Record<string, string>) => async (address: string) => {
  const text = files[address.split('?')[0]];
  return text ? { status: 200, bytes: strToU8(text) } : { status: 404 };
};

test('the site’s zip keeps what is online, and adds this browser’s lists', async () => {
  const own = puzzle(list('weekly', 'apple lemon'));
  const faulty = puzzle(list('weekly', 'f1g'));
  const online = (address: string) =>
    puzzle(list('daily', []), { source: 'words-src', 'words-src': address });
  const puzzles = [own, faulty, online('my list.csv'), online('https://lists.example.org/a.csv')];
  const host = hostOf({
    [`${ADDRESS}site.json`]:
      '{"tally":"/t","origins":["https://a.example"],"puzzle":"words-src=home.csv"}',
    [`${ADDRESS}home.csv`]: 'plum',
    [`${ADDRESS}lists/index.json`]: JSON.stringify([listPath(faulty.fields), '../up.txt']),
    [ADDRESS + listPath(faulty.fields)]: 'fig',
    [`${ADDRESS}../up.txt`]: 'outside',
    [`${ADDRESS}my%20list.csv`]: 'pear',
  });
  const files = unzipSync(siteZip({}, puzzles, await liveSite(ADDRESS, puzzles, host, en)));
  const text = (path: string) => strFromU8(files[path]);
  assert.equal(Object.keys(files).length, 6);
  assert.deepEqual(JSON.parse(text('site.json')), {
    tally: '/t',
    puzzle: 'words-src=home.csv',
    origins: ['https://a.example', 'https://lists.example.org'],
  });
  assert.deepEqual(
    [text(listPath(faulty.fields)), text('my list.csv'), text('home.csv')],
    ['fig', 'pear', 'plum'],
  );
  assert.doesNotMatch(text(listPath(own.fields)), /apple/);
  assert.deepEqual(readPublished(text(listPath(own.fields)), '', en.table).rows, own.list.rows);
});

test('there is no zip with a file missing, or from two releases', async () => {
  const index = { 'files.json': '{"release":"new","files":["index.html"],"unserved":{}}' };
  await assert.rejects(releaseFiles(hostOf(index), en), { message: en.site.missing('index.html') });
  await assert.rejects(releaseFiles(hostOf({ ...index, 'index.html': 'old' }), en), {
    message: en.site.mixed,
  });
});

test('the development server takes each header from the rules that match', () => {
  const rules = '/*\n  Access-Control-Allow-Origin: *\n/*.html\n  Cache-Control: no-cache\n';
  assert.deepEqual(headersFor(rules, '/xhtml'), { 'Access-Control-Allow-Origin': '*' });
  assert.equal(headersFor(rules, '/a/b.html')['Cache-Control'], 'no-cache');
});
