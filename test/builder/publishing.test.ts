// What is copied for each platform, and what goes into the writer's site.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { strFromU8, strToU8 } from 'fflate';
import { headersFor } from '../../scripts/headers.mjs';
import { contrast, paletteOf, USUAL, weaknessesOf } from '../../src/builder/colours.js';
import { folderOf, listPath } from '../../src/builder/design.js';
import { formFault, notesOf } from '../../src/builder/notes.js';
import { copyOf, PLATFORMS } from '../../src/builder/publishing.js';
import type { Puzzle } from '../../src/builder/puzzle.js';
import {
  isBehind,
  liveSite,
  releaseFiles,
  siteFiles,
  type Files,
} from '../../src/builder/site-zip.js';
import { plainText } from '../../src/engine/veil.js';
import {
  ADDRESS,
  listPuzzle,
  playedIn,
  publish,
  puzzleWith,
  rowsOf,
  stateOn,
  strings,
} from './support.js';

const FORMS = [...new Set(Object.values(PLATFORMS))];

/** A text with all that its veils and codes hold. */
function unveiled(text: string): string {
  const veils =
    decodeURIComponent(text.replaceAll('%;', '').replaceAll('%"', '')).match(
      /veiled:[\w-]+\.\w+/g,
    ) ?? [];
  const codes = text.match(/\?play=\w+/g) ?? [];
  return [
    text,
    ...veils.map(plainText),
    ...codes.map((code) => JSON.stringify(playedIn(code))),
  ].join();
}

test('each form holds this issue, veiled with its reward, and nothing of the queue', () => {
  const puzzle = puzzleWith({
    word: 'quince',
    definition: 'Yellowish',
    'won-text': 'JELLY10',
    'won-link': 'example.com/shop',
  });
  puzzle.list.rows = rowsOf('damson');
  for (const form of FORMS) {
    const { text, html = '' } = copyOf(puzzle, form);
    assert.doesNotMatch(text + html, /quince|Yellowish|JELLY10|shop|index\.html/, form);
    assert.match(unveiled(text), /quince.*JELLY10.*https:\/\/example\.com\/shop/s, form);
    assert.doesNotMatch(unveiled(text + html), /damson/, form);
  }
});

test('a list’s fallback link holds no future row', () => {
  for (const schedule of ['weekly', 'daily', 'sequence'] as const) {
    const puzzle = listPuzzle(schedule, 'apple pear damson');
    const fallback = /<five-letters[^>]*>(.*)/s.exec(copyOf(puzzle, 'script').text)![1];
    assert.doesNotMatch(unveiled(fallback), /apple|damson/);
    if (schedule === 'weekly')
      assert.deepEqual([playedIn(fallback).word, playedIn(fallback).issue], ['pear', '2']);
    else assert.equal(formFault(puzzle, 'ghost', strings), strings.notes.needsPost);
  }
});

test('the invitation has its number, tiles, clue and the last answer, in the game’s language', () => {
  const state = publish(stateOn(), 'apple', 'ice cream');
  state.setFields({ name: 'Orchard', clue: 'Cold', 'last-answer': 'on' });
  const lines = () =>
    copyOf(state.puzzle, 'invitation')
      .text.replace(/http\S+/, 'LINK')
      .split('\n');
  assert.deepEqual(lines(), [
    'Orchard',
    'No. 2 · 8 letters',
    '⬜⬜⬜ ⬜⬜⬜⬜⬜',
    'Clue: Cold',
    'Play No. 2',
    'LINK',
    'The last answer was APPLE.',
  ]);
  state.setFields({ lang: 'fr', clues: 'after' });
  assert.match(lines()[3], /^Trouverez-vous/);
  state.setFields({ lang: 'pl' });
  assert.equal(lines()[4], 'Play No. 2');
});

test('only a daily puzzle is called today’s', () => {
  const saysToday = (puzzle: Puzzle) => copyOf(puzzle, 'email').text.includes('today');
  const daily = [puzzleWith({ source: '' }), listPuzzle('daily', 'apple')];
  const others = [
    ...[
      { word: 'apple' },
      { word: 'apple', issue: '' },
      { source: 'weekend' },
      { source: '', day: '2026-02-01' },
    ].map(puzzleWith),
    ...(['weekly', 'dates', 'sequence'] as const).map((schedule) => listPuzzle(schedule, 'apple')),
  ];
  assert.deepEqual([daily.every(saysToday), others.some(saysToday)], [true, false]);
});

test('no line of an email passes 998 bytes, and a broken link still reads', () => {
  const long = 'Ж я '.repeat(30).trim();
  const fields = {
    word: 'книга',
    'word-lang': 'ru',
    theme: 'own',
    clue: long,
    'won-text': '✓ a'.repeat(200),
  };
  const puzzle = puzzleWith(fields);
  assert.ok(copyOf(puzzle, 'link').text.length > 998);
  for (const form of ['email', 'ghost'] as const) {
    const { text } = copyOf(puzzle, form);
    assert.ok(text.split('\n').every((line) => Buffer.byteLength(line) <= 998));
    assert.equal(playedIn(new URL(/href="([^"]+)"/.exec(text)![1]).href).clue, long);
  }
});

test('what is too long for a link says so', () => {
  const issue = puzzleWith({ word: 'apple', 'won-link': `example.com/${'a'.repeat(1500)}` });
  assert.equal(formFault(issue, 'link', strings), strings.notes.longIssue);
  const list = listPuzzle('daily', 'apple '.repeat(600).trim());
  assert.deepEqual(
    [formFault(list, 'link', strings), formFault(list, 'script', strings)],
    [strings.notes.longList, undefined],
  );
});

test('our games come as tabs, and a link field takes a bare host but no script', () => {
  const puzzle = puzzleWith({
    source: '',
    games: 'ladder squares',
    name: 'Unused',
    'share-url': 'example.com',
  });
  assert.match(
    copyOf(puzzle, 'script').text,
    /<five-letters lang="en" game="ladder" games="ladder squares" share-url="https:\/\/example.com" assets/,
  );
  assert.equal(
    notesOf(puzzleWith({ 'won-link': 'javascript:alert(1)' }), strings)['won-link']?.kind,
    'fault',
  );
});

const fetching =
  (files: Files, base = '') =>
  async (address: string) => {
    const bytes = files[address.slice(base.length).split('?')[0]];
    return { bytes, status: bytes ? 200 : 404 };
  };

test('the site holds what is ticked and what was online, and notices a second computer', async () => {
  const weekly = listPuzzle('weekly', 'apple pear plum', { name: 'Orchard' });
  const before = {
    settings: { tally: 'https://tally.example.com' },
    lists: { 'old.csv': strToU8('fig') },
  };
  const first = siteFiles({}, [weekly], ADDRESS, before);
  assert.deepEqual(Object.keys(first), [
    'old.csv',
    listPath(weekly.fields),
    'lists/index.json',
    'site.json',
  ]);
  assert.doesNotMatch(strFromU8(first[listPath(weekly.fields)]), /apple/);

  const draft = listPuzzle('daily', 'secret');
  const live = (await liveSite(ADDRESS, [draft], fetching(first, ADDRESS), strings))!;
  assert.deepEqual([live.home?.name, live.settings.tally], ['Orchard', before.settings.tally]);
  assert.deepEqual(siteFiles({}, [], ADDRESS, live), first);
  const withWords = (words: string) => ({
    ...weekly,
    list: { ...weekly.list, rows: rowsOf(words) },
  });
  const versions = ['apple pear plum fig', 'apple pear', 'apple pear fig'];
  assert.deepEqual(
    versions.map((words) => isBehind(withWords(words), live)),
    [false, true, true],
  );
});

test('there is no zip with a file missing, or from two releases', async () => {
  const index = strToU8(JSON.stringify({ release: 'abc', files: ['index.html'], unserved: {} }));
  await assert.rejects(
    releaseFiles(fetching({ 'files.json': index }), strings),
    /index\.html could not/,
  );
  const mixed = fetching({ 'files.json': index, 'index.html': strToU8('def') });
  await assert.rejects(releaseFiles(mixed, strings), /just been updated/);
  const failing = async (address: string) =>
    address.includes('site.json') ? { bytes: strToU8('{}') } : { status: 503 };
  await assert.rejects(liveSite(ADDRESS, [], failing, strings), /index\.json could not/);
});

test("a copy's address is read as people give it", () => {
  const ways = [
    'example.com/games',
    ' https://example.com/games/ ',
    'https://example.com/games/builder.html?lang=fr',
    '//example.com/games/five-letters.js',
  ];
  assert.deepEqual([...new Set(ways.map(folderOf))], ['https://example.com/games/']);
  assert.deepEqual(
    ['', '/games/', 'my site', 'javascript:alert(1)', 'file:///games/'].filter(folderOf),
    [],
  );
});

test('contrast is the WCAG ratio, and a palette that gets no warning can be read', () => {
  assert.equal(contrast('#000000', '#ffffff'), 21);
  assert.equal(contrast('#767676', '#ffffff').toFixed(2), '4.54');
  for (const usual of Object.values(USUAL)) assert.deepEqual(weaknessesOf(paletteOf(usual)), []);
  const colour = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const property = fc.property(
    fc.record({ paper: colour, ink: colour, green: colour, yellow: colour }),
    (picked) => {
      const palette = paletteOf(picked);
      fc.pre(!weaknessesOf(palette).some((weakness) => weakness.colour === 'ink'));
      for (const mark of ['green', 'yellow', 'grey'] as const)
        assert.ok(contrast(palette[mark], palette[`on-${mark}`]) >= 4.5, mark);
      assert.ok(
        contrast(palette.muted, palette.paper) >= 4.5 && contrast(palette.line, palette.paper) >= 3,
      );
    },
  );
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test('the development server takes each header from the rules that match', () => {
  const rules = '/*\n  Access-Control-Allow-Origin: *\n/*.html\n  Cache-Control: no-cache\n';
  assert.deepEqual(headersFor(rules, '/xhtml'), { 'Access-Control-Allow-Origin': '*' });
  assert.equal(headersFor(rules, '/a/b.html')['Cache-Control'], 'no-cache');
});
