// A saved file restores everything. What was published restores the series, and unveils nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listPath } from '../../src/builder/design.js';
import { clashOf, withNextIssue } from '../../src/builder/issues.js';
import { notesOf } from '../../src/builder/notes.js';
import { backIssueLinks, copyOf, PLATFORMS } from '../../src/builder/publishing.js';
import type { Puzzle } from '../../src/builder/puzzle.js';
import { caughtUp, reopen } from '../../src/builder/reopen.js';
import { fromSavedFile, hasAllOf, savedFile } from '../../src/builder/saved-puzzles.js';
import { siteFiles, type Files } from '../../src/builder/site-zip.js';
import { plainText } from '../../src/engine/veil.js';
import { ENGLISH } from '../../src/languages/letters.js';
import { savedList } from '../../src/lists/model.js';
import { read } from '../../src/lists/read.js';
import {
  ADDRESS,
  listPuzzle,
  playedIn,
  publish,
  puzzleWith,
  released,
  rowsOf,
  stateOn,
  strings,
} from './support.js';

const { script, email } = JSON.parse(`${released('builder.json')}`);

function reopened(text: string, site: Files = {}) {
  const fetch = async (address: string) => ({ bytes: site[address.slice(ADDRESS.length)] });
  return reopen(text, { strings, lang: 'en', address: ADDRESS, fetch });
}

function fromFile(file: string | Uint8Array): Puzzle {
  const { rows, settings } = read(file, { alphabet: ENGLISH });
  return fromSavedFile(savedList(rows, settings!, '2026-01-01'), settings!, ADDRESS);
}

test('every form of an issue gives back the series, its platform and the next number', async () => {
  const series = {
    name: 'Tom & "Jo" [1]',
    'home-url': 'https://example.com/',
    lang: 'fr',
    'word-lang': 'es',
    theme: 'own',
    green: '#123456',
  };
  const secrets = {
    word: 'año',
    clue: 'Doce',
    definition: 'Meses',
    'won-text': 'JELLY10',
    issue: '7',
  };
  const puzzle = puzzleWith({ ...series, ...secrets });
  for (const [platform, form] of Object.entries(PLATFORMS)) {
    const { fields, past } = await reopened(copyOf(puzzle, form).text);
    const expected = {
      ...puzzleWith(series).fields,
      'list-id': puzzle.fields['list-id'],
      issue: '8',
    };
    assert.deepEqual(fields, { ...expected, platform: platform.replace('beehiiv', 'substack') });
    assert.doesNotMatch(JSON.stringify(past), /año|Meses|JELLY/);
  }
});

test('an issue’s link from version 1.1.0 gives the next number under the same identifier', async () => {
  const puzzle = await reopened(email);
  assert.deepEqual([puzzle.fields['list-id'], puzzle.fields.issue], ['738536fd3495ac53', '3']);
  assert.doesNotMatch(JSON.stringify(puzzle), /apple|quince|JELLY/);
});

test('a published list can be added to, but not read, saved in plain or opened sooner', async () => {
  const puzzle = await reopened(script);
  puzzle.list.rows.push(...rowsOf('fig'));
  const words = /words="(.*?)"/.exec(copyOf(puzzle, 'script').text)![1];
  assert.match(plainText(words)!, /from=2026-07-24.*apple.*quince.*damson.*medlar.*fig/s);
  assert.doesNotMatch(savedFile(puzzle, ','), /apple|quince|damson|medlar|JELLY|Jam/);
  assert.deepEqual(fromFile(savedFile(puzzle, ',')).list, puzzle.list);

  const { list } = puzzle;
  const noteFor = (changes: Partial<Puzzle['list']>) =>
    notesOf({ ...puzzle, list: { ...list, ...changes } }, strings).words?.text;
  assert.equal(noteFor({ from: '2026-07-31' }), undefined);
  for (const changes of [
    { from: '2026-07-17' },
    { schedule: 'daily' },
    { schedule: 'sequence' },
    { rows: list.rows.slice(1) },
  ] as const) {
    assert.equal(noteFor(changes), strings.notes.opensEarly);
  }

  const state = stateOn();
  state.open(puzzle);
  state.setSource('issue');
  assert.deepEqual([state.puzzle.fields.issue, state.puzzle.fields.word], ['5', 'fig']);
  assert.equal(backIssueLinks(state.puzzle).text, '');
  state.setFields({ word: 'medlar', 'last-answer': 'on' });
  assert.equal(notesOf(state.puzzle, strings).word, undefined);
  assert.doesNotMatch(copyOf(state.puzzle, 'invitation').text, /MEDLAR/);
});

test('a site’s address, or its list’s, restores the series with its rows hidden', async () => {
  const puzzle = listPuzzle('weekly', 'apple pear plum', {
    name: 'Orchard',
    'won-text': 'JELLY10',
  });
  const site = siteFiles({}, [puzzle], ADDRESS);
  for (const address of ['example.com/games', ADDRESS + listPath(puzzle.fields)]) {
    const { fields, list } = await reopened(address, site);
    assert.deepEqual(
      [fields['list-id'], fields.name, fields.hosted, fields['won-text']],
      [puzzle.fields['list-id'], 'Orchard', 'on', ''],
    );
    assert.deepEqual(
      list.rows.map((row) => row.isHidden),
      [true, true, true],
    );
  }
});

test('a list with no identifier keeps the one that readers know it by', async () => {
  const { fields, list } = await reopened('<five-letters words="Apple tiger"></five-letters>');
  assert.deepEqual([fields['list-id'], list.from, list.schedule], ['apple', '2026-01-01', 'daily']);
  const unbegun = await reopened('<five-letters words="apple" from="2026-09-01"></five-letters>');
  assert.match(unbegun.fields['list-id'], /^[\da-f]{16}$/);
  const file = await reopened(`${ADDRESS}a.txt`, { 'a.txt': new TextEncoder().encode('apple') });
  assert.deepEqual([file.fields.source, file.fields['list-id']], ['words-src', '']);
});

test('a text with no game, or a link cut short, is refused', async () => {
  await assert.rejects(reopened('Dear readers'), /no game/);
  await assert.rejects(reopened('https://example.com/post?from=mail'), /no game/);
  await assert.rejects(
    reopened(copyOf(puzzleWith({ word: 'apple' }), 'link').text.slice(0, -3)),
    /cut short/,
  );
  await assert.rejects(reopened('https://example.com/games/gone.csv'), /could not be read/);
});

test('the saved file restores back issues, the issue in hand, the queue and the platform', () => {
  const state = stateOn();
  state.setFields({ word: 'apple', clue: '=1+1, "so"', platform: 'ghost', 'won-text': 'JELLY10' });
  const versions = [state.puzzle];
  publish(state, 'apple', 'pear');
  state.update({ ...state.puzzle, list: { ...state.puzzle.list, rows: rowsOf('plum fig date') } });
  versions.push(withNextIssue(withNextIssue(state.puzzle)));
  for (const puzzle of versions) {
    for (const delimiter of [',', ';']) {
      const { fields, past, list } = fromFile(savedFile(puzzle, delimiter));
      const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
      assert.deepEqual(
        plain([fields, past, list]),
        plain([puzzle.fields, puzzle.past, puzzle.list]),
      );
    }
  }
  assert.deepEqual(
    [hasAllOf(versions[1], versions[0]), hasAllOf(versions[0], versions[1])],
    [true, false],
  );
});

test('a link from another computer moves a remembered series on, and repeats no word', () => {
  const { puzzle: known } = publish(stateOn(), 'apple', 'pear');
  const after = (issue: string) => ({
    ...known,
    past: [{ ...known.past[0], word: '?', issue, isHidden: true }],
  });
  const { fields, past } = caughtUp(known, after('5'));
  assert.deepEqual(
    [fields.issue, fields.word, past.map((row) => row.issue)],
    ['6', '', ['1', '2', '5']],
  );
  assert.equal(caughtUp(known, after('2')), known);
  const typed = { ...known, fields: { ...known.fields, issue: '3', word: 'plum' } };
  assert.equal(clashOf(caughtUp(typed, after('3')))?.issue, '3');
});

test('an older file does not silently take back a copied issue or a reward', () => {
  const state = publish(stateOn(), 'apple');
  state.update(withNextIssue(state.puzzle));
  state.setFields({ word: 'pear' });
  const older = state.puzzle;
  assert.ok(!hasAllOf(older, { ...older, fields: { ...older.fields, 'won-text': 'Jam' } }));
  state.markPublished();
  assert.ok(!hasAllOf(older, state.puzzle));
});

test('the file that version 1.1.0 saved opens whole, and carries on', () => {
  const puzzle = fromFile(released('the-orchard.csv'));
  const words = [...puzzle.past, ...puzzle.list.rows].map(({ word }) => word);
  assert.deepEqual(words, ['apple', 'quince', 'damson', 'medlar']);
  assert.equal(playedIn(copyOf(puzzle, 'link').text)['won-text'], 'The code is JELLY10');
  const next = playedIn(copyOf(withNextIssue(puzzle), 'link').text);
  assert.deepEqual(
    [next['list-id'], next.issue, puzzle.fields.platform],
    ['738536fd3495ac53', '3', 'substack'],
  );
});
