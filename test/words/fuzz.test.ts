// A seeded fuzz of the word-file reader. FUZZ_RUNS lengthens it, and FUZZ_SEED varies it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { decode, readEntries, WordFileFault } from '../../src/lists/entries.js';
import en from '../../src/lists/en.js';
import { readRows } from '../../src/lists/read.js';

const runs = { numRuns: +(process.env.FUZZ_RUNS ?? 1500), seed: +(process.env.FUZZ_SEED ?? 1) };

/** Some also name columns or parts of speech. A list may not begin with one that heads a list. */
const word = fc.constantFrom(
  ...'apple café forêt garçon lemon note count date clue list noun verb term word'.split(' '),
);
const definition = fc.constantFrom(
  'A round, red fruit',
  'Said "hello"; or not',
  'Lieu où l’on boit.',
  'The #1 of its kind',
  'To be on a list',
);
const entries = fc
  .array(fc.record({ word, definition }), { minLength: 2, maxLength: 8 })
  .filter(([first]) => first.word !== 'word');

const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  little: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  big: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  windows: (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
};

const style = fc.record({
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  end: fc.constantFrom('\n', '\r\n', '\r'),
  separator: fc.constantFrom(',', ';', '\t'),
  top: fc.constantFrom([], ['# A comment, with "marks'], ['My word list', ''], ['', '']),
  header: fc.boolean(),
  numbered: fc.boolean(),
  defined: fc.boolean(),
  quoted: fc.boolean(),
  spaced: fc.boolean(),
  upper: fc.boolean(),
});

/** A list as someone might save it, with what it should be read as. */
const file = fc
  .tuple(entries, style)
  .map(
    ([
      list,
      { encoding, end, separator, top, header, numbered, defined, quoted, spaced, upper },
    ]) => {
      const cell = (text) =>
        quoted || /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
      const line = (number, text, meaning) =>
        [...(numbered ? [number] : []), text, ...(defined ? [meaning] : [])]
          .map(cell)
          .join(separator);
      const expected = list.map(({ word, definition }) => [
        upper ? word.toUpperCase() : word,
        defined ? definition : undefined,
      ]);
      const rows = expected.flatMap(([text, meaning], index) => [
        line(`${index + 1}`, text, meaning),
        ...(spaced ? [''] : []),
      ]);
      const text = [...top, ...(header ? [line('No.', 'Word', 'Definition')] : []), ...rows].join(
        end,
      );
      return { text, bytes: ENCODINGS[encoding](text), expected };
    },
  );

test('a list reads the same however it was saved', () => {
  const property = fc.property(file, ({ bytes, expected }) => {
    assert.deepEqual(
      readEntries(decode(bytes)).map(({ text, definition }) => [text, definition]),
      expected,
    );
  });
  fc.assert(property, runs);
});

const splice = fc.tuple(
  fc.nat(),
  fc.nat(4),
  fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.constantFrom(...'",;\t\n #/').map(Buffer.from)),
);
const damaged = fc
  .tuple(file, fc.array(splice, { minLength: 1, maxLength: 6 }))
  .map(([{ bytes }, splices]) =>
    splices.reduce((old, [place, cut, put]) => {
      const at = place % (old.length + 1);
      return Buffer.concat([old.subarray(0, at), put, old.subarray(at + cut)]);
    }, bytes),
  );

test('a damaged list gives entries in line order, or a fault with a code', () => {
  const property = fc.property(damaged, (bytes) => {
    try {
      return readEntries(decode(bytes)).every(
        ({ line }, index, all) => line >= (all[index - 1]?.line ?? 1) && line <= bytes.length,
      );
    } catch (error) {
      return error instanceof WordFileFault && error.code in en;
    }
  });
  fc.assert(property, runs);
});

test('a publisher gets playable words or a sentence from a damaged list', () => {
  const property = fc.property(damaged, (bytes) => {
    try {
      return readRows(bytes, en).rows.every(({ word }) => /^([a-z]{3,10})?$/.test(word));
    } catch (error) {
      return error.name === 'Error' && /word list.*\.$/s.test(error.message);
    }
  });
  fc.assert(property, runs);
});
