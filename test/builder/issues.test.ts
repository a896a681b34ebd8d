// A series written one issue at a time: its numbers, its queue, its slips and its storage.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  clashOf,
  nextNumber,
  putAway,
  renumbered,
  withIssue,
  withNextIssue,
} from '../../src/builder/issues.js';
import { notesOf } from '../../src/builder/notes.js';
import { backIssueLinks, copyOf } from '../../src/builder/publishing.js';
import type { Fields, Puzzle } from '../../src/builder/puzzle.js';
import { suggest } from '../../src/builder/words.js';
import * as english from '../../src/generated/en/suggestions.js';
import { ENGLISH } from '../../src/languages/letters.js';
import {
  listPuzzle,
  playedIn,
  publish,
  released,
  rowsOf,
  stateOn,
  storageWith,
  strings,
} from './support.js';

const shown = ({ fields }: Puzzle) => [fields.issue, fields.word];
const past = (puzzle: Puzzle) => puzzle.past.map(({ issue, word }) => `${issue} ${word}`);

test('“Next issue” keeps the series, and leaves the last word, its texts and its post behind', () => {
  const state = stateOn();
  state.setFields({
    name: 'Orchard',
    clue: 'Red',
    definition: 'A fruit',
    'post-url': 'example.com/1',
  });
  const first = playedIn(copyOf(publish(state, 'apple').puzzle, 'link').text);
  const second = playedIn(copyOf(publish(state, 'pear').puzzle, 'link').text);
  const series = { lang: 'en', name: 'Orchard', 'list-id': first['list-id'] };
  assert.deepEqual(second, { ...series, word: 'pear', issue: '2' });
  assert.equal(state.puzzle.fields['post-url'], '');
});

test('a new word under a copied number waits for “correct” or “start”', () => {
  const state = stateOn();
  state.setFields({ issue: '7', clue: 'Jelly', definition: 'A fruit' });
  publish(state, 'quinse').setFields({ word: 'QUINSE ' });
  assert.equal(clashOf(state.puzzle), undefined);
  state.setFields({ word: 'quince', clue: 'Hard' });
  assert.equal(clashOf(state.puzzle)?.word, 'quinse');
  const { issue, word, clue, definition } = renumbered(state.puzzle).fields;
  assert.deepEqual([issue, word, clue, definition], ['8', 'quince', 'Hard', '']);
  assert.deepEqual(withNextIssue(state.puzzle), renumbered(state.puzzle));
  assert.deepEqual(past(putAway(state.puzzle)), ['7 quinse', '8 quince']);
  state.markPublished();
  assert.deepEqual(past(state.puzzle), ['7 quince']);
});

test('a number typed by hand leaves the last word’s texts and post behind, in either order', () => {
  const [word, issue] = [{ word: 'pear' }, { issue: '2' }];
  for (const typed of [
    [word, issue],
    [issue, word],
  ]) {
    const state = stateOn();
    state.setFields({ clue: 'Red', definition: 'A fruit', 'post-url': 'example.com/1' });
    publish(state, 'apple');
    for (const changes of typed) state.setFields(changes);
    const { clue, definition, 'post-url': post } = state.puzzle.fields;
    assert.deepEqual([...shown(state.puzzle), clue, definition, post], ['2', 'pear', '', '', '']);
  }
});

test('a suggestion’s definition goes with its word, and the writer’s own stays', () => {
  const state = stateOn();
  state.ourWords.en = english;
  const [word, ours] = english.ANSWERS['answers-5'][0];
  const left = [ours, 'My own'].map((definition) => {
    state.setFields({ word, definition });
    state.setFields({ word: 'quince' });
    return state.puzzle.fields.definition;
  });
  assert.deepEqual(left, ['', 'My own']);
});

test('after a look at a back issue, “Next issue” returns to the one that was not yet copied', () => {
  const state = publish(stateOn(), 'apple', 'pear');
  const third = withNextIssue({
    ...state.puzzle,
    list: { ...state.puzzle.list, rows: rowsOf('plum fig') },
  });
  const back = withNextIssue(withIssue(putAway(third), third.past[0]));
  assert.deepEqual([shown(back), back.list.rows], [['3', 'plum'], rowsOf('fig')]);
  assert.match(notesOf(withNextIssue(back), strings).issue!.text, /No\. 2 to No\. 4/);
});

test('the next number passes over back issues, and is not thrown by a mistyped one', () => {
  const state = publish(stateOn(), 'apple', 'pear', 'plum');
  state.setFields({ issue: '70' });
  state.markPublished();
  assert.equal(nextNumber(withIssue(putAway(state.puzzle), state.puzzle.past[0])), 4);
});

test('it notes slips, and none of them but an unplayable word stops the link', () => {
  const { puzzle } = publish(stateOn(), 'apple', 'pear');
  const noteFor = (changes: Partial<Fields>) => {
    const fields = { ...puzzle.fields, issue: '3', word: 'quince', ...changes };
    const { word, issue } = notesOf({ ...puzzle, fields }, strings, english);
    return [word, issue].flatMap((note) => (note ? `${note.kind}: ${note.text}` : [])).join();
  };
  for (const word of ['quince', 'ice cream', 'Thanksgiving', 'angel'])
    assert.equal(noteFor({ word }), '');
  assert.match(noteFor({ word: 'appel' }), /^warning: APPEL is not in our lists.*APPLE/);
  assert.match(noteFor({ word: 'quinse' }), /^warning: QUINSE is not in our word lists/);
  assert.match(noteFor({ word: 'Apple' }), /^warning: .* No\. 1/);
  assert.match(noteFor({ issue: '30' }), /^warning: .*No\. 2 to No\. 30/);
  assert.match(noteFor({ word: 'jalapeño' }), /^fact: .*JALAPENO/);
  assert.match(noteFor({ word: 'año' }), /played as ANO/);
  assert.equal(noteFor({ word: 'jalapeño', 'word-lang': 'es' }), '');
  assert.match(noteFor({ word: 'книга' }), /^fault: “к”/);
  assert.match(noteFor({ word: 'a' }), /^fault: .*2 to 15/);
  assert.match(noteFor({ issue: '0' }), /^fault/);
});

test('a suggestion is never a word that the series has', () => {
  const answers = ['apple', 'pear', 'plum'].map((word) => [word, 'A fruit.']);
  assert.deepEqual(suggest(answers, rowsOf('Apple plum'), ENGLISH), [['pear', 'A fruit.']]);
});

test('the queue gives the next row, and back issues hold only what was copied', () => {
  const state = publish(stateOn(), 'apple', 'pear');
  state.update({ ...state.puzzle, list: { ...state.puzzle.list, rows: rowsOf('plum fig date') } });
  const puzzle = withNextIssue(withNextIssue(state.puzzle));
  assert.deepEqual([shown(puzzle), past(puzzle).at(-1)], [['4', 'fig'], '3 plum']);
  const links = backIssueLinks(puzzle).text.split('\n\n');
  assert.deepEqual(
    links.map((link) => playedIn(link).word),
    ['pear', 'apple'],
  );
});

test('a list and single issues turn into each other with nothing lost', () => {
  const state = stateOn();
  const puzzle = listPuzzle('weekly', 'apple pear plum fig');
  puzzle.list.rows[3].issue = '9';
  state.open(puzzle);
  state.setSource('issue');
  assert.deepEqual(
    [shown(state.puzzle), past(state.puzzle)],
    [
      ['2', 'pear'],
      ['1 apple', '2 pear'],
    ],
  );
  for (const source of ['', 'issue', '', 'words']) state.setSource(source);
  assert.deepEqual(state.puzzle.list, puzzle.list);
});

test('a queue’s dates become the schedule of a list that runs by itself', () => {
  const lists = [stateOn(), publish(stateOn(), 'apple')].map((state) => {
    const rows = [{ ...rowsOf('pear')[0], date: '2026-09-15' }];
    state.update({ ...state.puzzle, list: { ...state.puzzle.list, rows } });
    state.setSource('words');
    const { list } = state.puzzle;
    return [list.schedule, ...list.rows.map(({ date }) => date)].join(' ');
  });
  assert.deepEqual(lists, ['dates 2026-09-15', 'dates 2026-08-03 2026-09-15']);
});

test('the records of version 1.1.0 open whole, and a weekly list carries on', () => {
  const storage = storageWith(JSON.parse(`${released('builder.json')}`).storage);
  const state = stateOn(storage);
  const [ladder, orchard, pupils] = ['', 'The Orchard', 'Class 4'].map((name) =>
    state.puzzles.find(({ fields }) => fields.name === name)!,
  );
  assert.match(copyOf(ladder, 'link').text, /game=ladder&target=pear/);
  assert.equal(ladder.fields.platform, 'wix');
  assert.deepEqual(
    [pupils.fields.source, pupils.list.schedule, pupils.list.rows],
    ['words', 'sequence', rowsOf('river ocean')],
  );
  assert.deepEqual([state.puzzle, past(orchard)], [orchard, ['1 apple', '2 quince']]);

  state.update(withNextIssue(orchard));
  const { puzzle } = stateOn(storage);
  const next = playedIn(copyOf(puzzle, 'invitation').text);
  assert.deepEqual(
    [next['list-id'], next.issue, next.word, next['won-text'], next['fl-green']],
    ['738536fd3495ac53', '3', 'damson', 'Jam tomorrow', '#14508c'],
  );
  assert.deepEqual([puzzle.fields.platform, puzzle.list.rows[0].word], ['substack', 'medlar']);
});

test('a damaged or later record is left alone', () => {
  const items = {
    'five.builder.puzzle.a': '{"v":1,"rows"',
    'five.builder.puzzle.b': '{"v":2,"rows":[],"from":""}',
  };
  const storage = storageWith({ ...items });
  assert.equal(publish(stateOn(storage), 'apple').puzzles.length, 1);
  assert.deepEqual({ ...storage.items, ...items }, storage.items);
});

test('a key in a field writes the same few bytes, however long the list is', () => {
  const [short, long] = [1, 5000].map((count) => {
    const storage = storageWith();
    const state = stateOn(storage);
    state.open(listPuzzle('daily', 'apple '.repeat(count).trim()));
    storage.written = 0;
    state.setFields({ name: 'O' });
    return storage.written;
  });
  assert.equal(long, short);
});

test('with storage full, a new puzzle discards nothing, and the work is named as at risk', () => {
  const storage = storageWith();
  const state = stateOn(storage);
  storage.isFull = true;
  const { puzzle } = publish(state, 'apple', 'pear');
  state.startAnother();
  state.reload();
  assert.deepEqual(state.endangered, [puzzle]);
  storage.isFull = false;
  state.open(puzzle);
  assert.deepEqual([state.endangered, past(stateOn(storage).puzzle)], [[], ['1 apple', '2 pear']]);
});

test('a second tab takes in the first one’s issue before it writes', () => {
  const storage = storageWith();
  const first = publish(stateOn(storage), 'apple');
  const second = stateOn(storage);
  publish(first, 'pear');
  second.reload();
  publish(second, 'plum');
  assert.deepEqual(past(stateOn(storage).puzzle), ['1 apple', '2 pear', '3 plum']);
});
