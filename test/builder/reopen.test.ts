// Whatever the builder gives, it takes back: files, snippets, links, and what it stored.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { designOf } from '../../src/builder/design.js';
import en from '../../src/builder/en.js';
import { toHtml } from '../../src/builder/markup.js';
import { fieldsFrom, savedSettings, USUAL_FIELDS } from '../../src/builder/puzzle.js';
import { readPublished } from '../../src/builder/read-list.js';
import { reopen } from '../../src/builder/reopen.js';
import { Shelf } from '../../src/builder/shelf.js';
import * as snippets from '../../src/builder/snippets.js';
import { toCsv } from '../../src/lists/write.js';
import { guessLayout } from '../../src/list-editor/guess-layout.js';
import { applyLayout } from '../../src/list-editor/layout.js';
import { savedList, toSavedFile } from '../../src/lists/saved-file.js';
import { sheetOfText } from '../../src/list-editor/sheets.js';
import { teaserOf } from '../../src/builder/teaser.js';
import { veil } from '../../src/engine/veil.js';
import { ADDRESS, day, list, puzzle, row } from './support.js';

const take = (text: string) =>
  reopen(text, { ...USUAL_FIELDS, address: ADDRESS }, day('2027-06-01'), en);

const FULL = puzzle(
  list('weekly', [
    row('Cœur', { clue: '=1+1, "or" <b>; [x] \\n', definition: '-ish', message: '@you & me' }),
    row('?'),
    row('word', { link: 'https://example.com/?a=1&copy=2' }),
  ]),
  {
    lang: 'fr',
    name: 'Tom & "Jo" [1]; <b>, à 100 %',
    clues: 'asked',
    'won-text': 'Bravo !',
    'won-link': 'https://example.com/won',
    'home-url': 'https://example.com/',
    'time-zone': 'Europe/Paris',
    'share-url': 'https://example.com/share',
    count: 'on',
    keys: 'focus',
    theme: 'own',
    green: '#123456',
  },
);

function openSaved(text: string) {
  const sheet = sheetOfText(text, en.table);
  const layout = guessLayout(sheet);
  const { rows, skippedLines, question } = applyLayout(sheet, layout);
  assert.deepEqual([layout.doubt, question, skippedLines], [undefined, undefined, 0]);
  return {
    fields: fieldsFrom({ ...sheet.settings, source: 'words' }),
    list: savedList(rows, sheet.settings!, ''),
  };
}

test('every form reopens with its list and every setting', () => {
  const design = designOf(FULL.fields, FULL.list);
  const teaser = teaserOf(design, { link: snippets.readerLink('index.html', design) });
  const forms = [
    snippets.scriptSnippet(design),
    snippets.scriptSnippet(designOf({ ...FULL.fields, veiled: '' }, FULL.list)),
    snippets.iframeSnippet(design, true),
    snippets.shortcode(design),
    toHtml(teaser.markup),
    teaser.text,
  ];
  for (const form of forms) {
    const { fields, list: reopened } = take(form);
    assert.deepEqual(reopened, FULL.list, form);
    assert.deepEqual(designOf({ ...fields, veiled: 'on' }, reopened), design, form);
  }
});

test('a link hides the reward, and is refused if that has been altered', () => {
  const link = snippets.readerLink('index.html', designOf(FULL.fields, FULL.list));
  assert.doesNotMatch(decodeURIComponent(link), /Bravo|example\.com\/won/);
  assert.equal(take(link).fields['won-text'], 'Bravo !');
  const altered = link.replace('won-text=veiled%3A', 'won-text=veiled%3Ax');
  assert.throws(() => take(altered), { message: en.damagedLink });
});

test('a game with no list reopens too', () => {
  const games = [
    { game: 'ladder', target: 'daily' },
    { game: 'ladder', target: 'other', 'own-target': 'fire', mode: 'practice' },
    { source: 'space', week: '2027-03-01', theme: 'dark', tally: 'https://tally.example.com' },
  ];
  for (const game of games) {
    const fields = fieldsFrom({ ...game, address: ADDRESS });
    const reopened = take(snippets.scriptSnippet(designOf(fields, FULL.list)));
    assert.deepEqual({ ...reopened.fields, 'list-id': '' }, fields);
  }
});

test('what release 1.0.0 made keeps its first day, and the identity of its first word', () => {
  const words = 'École, A school.\nlemon';
  const query = new URLSearchParams({ lang: 'en', from: '2026-12-25', words: veil(words) });
  const released = [
    `<script type="module" data-cfasync="false" src="${ADDRESS}five-letters.js"></script>\n` +
      '<five-letters lang="en" from="2026-12-25" words="École, A school.&#10;lemon" ' +
      'style="display:block;height:min(640px,100svh)"><a href="x">Play</a></five-letters>',
    `<iframe src="${toHtml(`${ADDRESS}embed.html?${query}`)}" title="Five Letters"></iframe>`,
    `Five Letters\nPlay today’s puzzle:\n${ADDRESS}index.html?${query}`,
  ];
  for (const text of released) {
    const { fields, list: old } = take(text);
    const rows = [row('École', { definition: 'A school.' }), row('lemon')];
    assert.deepEqual(old, { rows, schedule: 'daily', from: '2026-12-25' });
    assert.deepEqual([fields.address, fields.veiled], [ADDRESS, 'on']);
    assert.equal(designOf(fields, old).attributes['list-id'], undefined, 'it would be a spoiler');
    const corrected = { ...old, rows: [row('maple'), rows[1]] };
    assert.equal(designOf(fields, corrected).attributes['list-id'], 'ecole');
  }
  const bare = take('<five-letters words="word,clue\napple,Red." list-id="mine"></five-letters>');
  assert.deepEqual(
    [bare.list.from, bare.fields['list-id'], bare.fields.clues],
    ['2026-01-01', 'mine', 'after'],
  );
});

test('a text with no game, or a link cut short, is refused', () => {
  assert.throws(() => take('See https://example.com/post?id=3'), { message: en.notOurs });
  const cut = `${ADDRESS}index.html?words=${veil('apple\nlemon').slice(0, -7)}`;
  assert.throws(() => take(cut), { message: en.table.list.damaged });
});

test('the saved file reopens whole and works as a words-src, also after a spreadsheet', () => {
  for (const delimiter of [',', ';']) {
    const saved = toSavedFile(FULL.list, savedSettings(FULL.fields), delimiter);
    const cells = Papa.parse<string[]>(saved.trim(), { delimiter }).data;
    assert.deepEqual(
      cells.flat().filter((cell) => /^[=+@-]/.test(cell)),
      [],
    );
    const padded = cells.map((line) => cells[1].map((_, column) => line[column] ?? ''));
    const resaved = [{ delimiter: ';' }, { delimiter: '\t' }, { quotes: true }].map((options) =>
      Papa.unparse(padded, options),
    );
    for (const text of [saved, ...resaved]) {
      assert.deepEqual(openSaved(text), { fields: FULL.fields, list: FULL.list }, text);
      assert.deepEqual(readPublished(text, 'weekly', en.table).rows, FULL.list.rows, text);
    }
  }
});

test('any list reads back as it was written, in the game and in the table', () => {
  const signs = fc.constantFrom(...'ab ,;"\'=#-<é?1.');
  const text = fc.string({ unit: signs }).map((cell) => cell.replace(/ +/g, ' ').trim());
  const word = fc.constantFrom('word', 'date', 'clue', 'Apple', 'true', 'mot', 'École', 'noun');
  const rows = fc.array(fc.record({ word, clue: text, message: text }), { minLength: 1 });
  const check = fc.property(rows, fc.boolean(), (cells, isBare) => {
    const own = list(
      'daily',
      cells.map((each) => row(each.word, isBare ? {} : each)),
    );
    assert.deepEqual(readPublished(toCsv(own), 'daily', en.table).rows, own.rows);
    assert.deepEqual(openSaved(toSavedFile(own, {})).list, own);
  });
  fc.assert(check, { seed: 17, numRuns: 300 });
});

function storageOf(items: Record<string, string>) {
  const storage = {
    get length() {
      return Object.keys(items).length;
    },
    key: (index: number) => Object.keys(items)[index],
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  };
  return () => storage as unknown as Storage;
}

test('a stored puzzle opens whole, and a damaged or later record is left alone', () => {
  const others = { 'five.builder.puzzle.b': '{', 'five.builder.puzzle.c': '{"v":2,"rows":[]}' };
  const items = {
    'five.builder.current': '{"v":1,"key":"a"}',
    'five.builder.puzzle.a':
      '{"v":1,"fields":{"source":"words","list-id":"x"},"rows":[{"word":"apple","clue":"Red."}],' +
      '"schedule":"weekly","from":"2027-01-01","firstIssue":4}',
    ...others,
  };
  const shelf = new Shelf(storageOf(items));
  const first = {
    key: 'a',
    fields: { ...USUAL_FIELDS, source: 'words', 'list-id': 'x' },
    list: { ...list('weekly', [row('apple', { clue: 'Red.' })]), firstIssue: 4 },
  };
  assert.deepEqual([shelf.current(), shelf.all()], [first, [first]]);
  assert.ok(shelf.write(FULL));
  shelf.forget('a');
  assert.deepEqual([shelf.current(), shelf.all()], [FULL, [FULL]]);
  assert.deepEqual({ ...items, ...others }, items);
});

test('blocked storage gives no puzzle, and says that nothing was written', () => {
  const shelf = new Shelf(() => assert.fail('blocked'));
  assert.deepEqual([shelf.current(), shelf.all(), shelf.write(FULL)], [undefined, [], false]);
});
