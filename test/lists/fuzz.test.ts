// A seeded fuzz of the reader and the writer. FUZZ_RUNS lengthens it, and FUZZ_SEED varies it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { isoDate } from '../../src/engine/calendar.js';
import { ENGLISH, readAnswer } from '../../src/languages/letters.js';
import { toCsv, toSavedFile, veiledList } from '../../src/lists/write.js';
import { open, readIn } from './support.js';

const runs = { numRuns: +(process.env.FUZZ_RUNS ?? 400), seed: +(process.env.FUZZ_SEED ?? 1) };

/** Some also name columns. A list without a header may not begin with the one that heads a list. */
const word = fc.constantFrom(
  ...'apple café forêt garçon lemon note count date clue list noun term word'.split(' '),
);
const definition = fc.constantFrom(
  'A round, red fruit',
  'Said "hello"; or not',
  'Lieu où l’on boit.',
  'The #1 of its kind',
  'To be on a list',
);

const SAVERS = {
  'utf-8': (text) => Buffer.from(text),
  'utf-16be': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'windows-1252': (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
};

/** A list as someone might save it, with what it should be read as. */
const file = fc
  .record({
    list: fc
      .array(fc.record({ word, definition }), { minLength: 2, maxLength: 8 })
      .filter(([first]) => first.word !== 'word'),
    encoding: fc.constantFrom(...Object.keys(SAVERS)),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    separator: fc.constantFrom(',', ';', '\t'),
    top: fc.constantFrom([], ['# A comment, with "marks'], ['My word list', ''], ['', '']),
    traits: fc.subarray(['header', 'numbers', 'definitions', 'quotes', 'blanks', 'capitals']),
  })
  .map(({ list, encoding, end, separator, top, traits }) => {
    const has = (trait) => traits.includes(trait);
    const cell = (text) =>
      has('quotes') || /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    const line = (number, text, meaning) =>
      [has('numbers') && number, text, has('definitions') && meaning]
        .filter(Boolean)
        .map(cell)
        .join(separator);
    const expected = list.map((row) => [
      has('capitals') ? row.word.toUpperCase() : row.word,
      has('definitions') ? row.definition : '',
    ]);
    const rows = expected.map(
      ([text, meaning], index) => line(`${index + 1}`, text, meaning) + (has('blanks') ? end : ''),
    );
    const header = has('header') ? [line('No.', 'Word', 'Definition')] : [];
    return { bytes: SAVERS[encoding]([...top, ...header, ...rows].join(end)), encoding, expected };
  });

test('a list reads the same however it was saved', () => {
  const property = fc.property(file, ({ bytes, encoding, expected }) => {
    const { entries } = open(bytes, { encoding });
    assert.deepEqual(
      entries.map((entry) => [entry.word, entry.definition ?? '']),
      expected,
    );
  });
  fc.assert(property, runs);
});

test('whatever is written reads back exactly, with no doubt', () => {
  const pieces = [...'",;#=+-@\'/?é\\', 'word', 'clue', '1.', 'sep=', 'a b', 'The ', '- x'];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 4 })
    .map((all) => all.join('').trim());
  const phrase = fc.constantFrom(
    '?',
    'Answer',
    'hot dog',
    'New York',
    'the last word',
    "'tis",
    '#1',
  );
  const row = fc.record({ word: fc.oneof(word, phrase), clue: text, message: text });
  const shape = fc.subarray(['issue', 'date', 'clue', 'message', 'link']);
  const property = fc.property(fc.array(row, { minLength: 1 }), shape, (drawn, used) => {
    const rows = drawn.map((cells, index) => {
      const all = {
        ...cells,
        issue: `${2 * index + 1}`,
        date: isoDate(index),
        link: 'https://example.com/a,b?c=d;e#f',
        definition: '',
      };
      const kept = Object.entries(all).map(([name, cell]) => [
        name,
        name === 'word' || used.includes(name) ? cell : '',
      ]);
      return Object.fromEntries(kept);
    });
    const list = { rows, schedule: used.includes('date') ? 'dates' : 'daily', from: '' } as const;
    for (const source of [
      toCsv(list),
      toSavedFile(list, { name: 'A, "b"' }, ';'),
      veiledList(list),
    ]) {
      const reading = readIn(source);
      assert.deepEqual([reading.rows, reading.doubts], [rows, []]);
    }
  });
  fc.assert(property, runs);
});

test('any input gives playable words or one of the sentences', () => {
  const piece = fc.constantFrom(
    ...'",;\t\n\r #/:.1é\0',
    '\n',
    '\n\n',
    'word',
    'clue',
    'apple',
    'Apple',
    'a ',
    'sep=',
    '2027-01-01',
  );
  const text = fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));
  const cells = fc.array(fc.array(fc.oneof(piece, word), { maxLength: 4 }));
  const property = fc.property(fc.oneof(text, text, cells, fc.uint8Array()), (source) => {
    try {
      return open(source).entries.every(
        (entry) => entry.fault || 'answer' in readAnswer(entry.word, ENGLISH),
      );
    } catch (error) {
      return error.name === 'Error' && /^(Line \d+ of the|The) word list.*\.$/s.test(error.message);
    }
  });
  fc.assert(property, { ...runs, numRuns: 4 * runs.numRuns });
});
