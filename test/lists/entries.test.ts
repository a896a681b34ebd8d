// The reader of word files: encodings, layouts, and the files that it will not guess at.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { decode, readEntries, WordFileFault } from '../../src/lists/entries.js';

const brief = (text) =>
  readEntries(text).map(({ text, definition }) => (definition ? `${text}=${definition}` : text));
const latin = (text) => Buffer.from(text, 'latin1');

describe('decode', () => {
  const text = 'cœur,L’été à 5 €\r\n';
  const wide = (prefix) => Buffer.from(prefix + text, 'utf16le');
  for (const [name, bytes] of Object.entries({
    'UTF-8': Buffer.from(text),
    'UTF-8 with a mark': Buffer.from(`\ufeff${text}`),
    'UTF-16 LE': wide(''),
    'UTF-16 LE with a mark': wide('\ufeff'),
    'UTF-16 BE': wide('').swap16(),
    'UTF-16 BE with a mark': wide('\ufeff').swap16(),
    'Windows-1252': latin('c\x9cur,L\x92\xe9t\xe9 \xe0 5 \x80\r\n'),
    'Mac Roman': latin('c\xcfur,L\xd5\x8et\x8e \x88 5 \xdb\r\n'),
  })) {
    test(name, () => assert.equal(decode(bytes), text));
  }

  test('lines in two encodings', () =>
    assert.equal(decode(Buffer.concat([Buffer.from('Île\n'), latin('caf\xe9\n')])), 'Île\ncafé\n'));

  for (const [name, bytes, code] of [
    ['a workbook', zipSync({ 'xl/workbook.xml': Buffer.from('<workbook/>') }), 'binary'],
    [
      'an old workbook',
      Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(504)]),
      'binary',
    ],
    ['gzip', gzipSync('apple\ngrape\n'), 'binary'],
    ['PDF', Buffer.from('%PDF-1.7\n1 0 obj'), 'binary'],
    ['rich text', Buffer.from('{\\rtf1\\ansi apple}'), 'binary'],
    ['a web page', Buffer.from('\n<!DOCTYPE html><title>Not found</title>'), 'html'],
  ]) {
    test(`refuses ${name}`, () => assert.throws(() => decode(bytes), { code }));
  }
});

describe('three words', () => {
  for (const text of [
    'apple grape lemon',
    'apple, grape lemon',
    'apple,grape,lemon,',
    'apple;grape;lemon',
    'apple\tgrape\tlemon',
    'apple, grape\nlemon',
    'apple grape\nlemon',
    '\n\t\tapple, grape,\n\t\tlemon\n\t',
    'apple\u00a0grape\u202flemon\u200b',
    '\ufeffapple\r\n\r\ngrape\rlemon\0',
    '# Fruit, "mostly\napple # the best, I think\n  # sour\ngrape\nlemon',
    'apple, grape # the best\nlemon',
    '\x1b[32mapple\x1b[0m\ngrape\nlemon',
    '"# Fruit, mostly",\napple,\ngrape,\nlemon,\n,',
    '```\napple\ngrape\nlemon\n```',
    '"apple","grape","lemon"',
    '1. apple\n2) grape\n- lemon',
    '1,apple\n2,grape\n3,lemon',
    '1 apple\n2 grape\n3 lemon',
    'apple 120\ngrape 80\nlemon 7',
    'word count\napple 120\ngrape 80\nlemon 7',
    'apple;1,5\ngrape;0,8\nlemon;7',
    'apple,noun\ngrape,noun\nlemon,adjective',
    'Word\napple\ngrape\nlemon',
    'Mots :\napple, grape, lemon',
    'Autumn fruit\n\nWORDS\napple\ngrape\nlemon',
    'Fruit\n\nWord\napple\ngrape\nlemon',
    'My word list\napple\ngrape\nlemon',
    'My words, autumn 2026\n\napple\ngrape\nlemon',
    'Autumn Fruit\n\napple\ngrape\nlemon',
    'Fruits of the world\napple\ngrape\nlemon',
    'Liste de mots\nExport du 3 mai 2026\napple\ngrape\nlemon',
    '#,Word\n1,apple\n2,grape\n3,lemon',
    'lemma\tzipf\napple\t4.5\ngrape\t3.9\nlemon\t4.1',
    'category,word\nfruit,apple\nfruit,grape\nfruit,lemon',
    '3\napple\ngrape\nlemon',
    "3\n\tA notice\napple/SM\ngrape/12,34\nlemon/S.()L' po:nom is:mas",
    'apple/SM\ngrape\nlemon/S po:noun',
  ]) {
    test(JSON.stringify(text), () => assert.deepEqual(brief(text), ['apple', 'grape', 'lemon']));
  }
});

describe('words with definitions', () => {
  for (const text of [
    'apple,"A round, red fruit"\ngrape',
    'apple, A round, red fruit\ngrape,',
    'apple;A round, red fruit\ngrape;',
    'apple\tA round, red fruit\tchecked\ngrape\t\t',
    'apple\tn.\tA round, red fruit\ngrape\tn.',
    '1,apple,"A round,\nred fruit"\n2,grape,',
    'sep=;\nMot;Définition\napple;A round, red fruit\ngrape;',
    'Meaning;Word\nA round, red fruit;apple\n;grape',
    'Fruit,\nExported,2026-05-03\n,\n"No.", "Word", "Clue", "Editor"\n1, apple, "A round, red fruit", me\n2, grape',
    'word,definition\napple,A round, red fruit\nword,definition\ngrape',
    'Autumn fruit,\n,\napple,"A round, red fruit"\ngrape,',
  ]) {
    test(JSON.stringify(text), () =>
      assert.deepEqual(brief(text), ['apple=A round, red fruit', 'grape']),
    );
  }
});

describe('loses nothing', () => {
  for (const [text, expected] of [
    ['word game play', ['word', 'game', 'play']],
    ['answer, apple, grape\nlemon', ['answer', 'apple', 'grape', 'lemon']],
    ['apple\nword\ngrape', ['apple', 'word', 'grape']],
    ['Apple\nGrape\n\nWords\nLemon', ['Apple', 'Grape', 'Words', 'Lemon']],
    ['APPLE\n\nWORD\n\nGRAPE', ['APPLE', 'WORD', 'GRAPE']],
    ['noun,A naming word\nverb,A doing word', ['noun=A naming word', 'verb=A doing word']],
    ['1,noun\n2,verb', ['noun', 'verb']],
    ['word,count,note', []],
    ['apple,The #1 fruit\ngrape,The #2 fruit', ['apple=The #1 fruit', 'grape=The #2 fruit']],
    ['Apple\ngrape\nlemon', ['Apple', 'grape', 'lemon']],
    ['entry\napple', ['entry', 'apple']],
    ['word\nword\napple', ['word', 'apple']],
    ['word,A unit of speech\napple,A fruit', ['word=A unit of speech', 'apple=A fruit']],
    ['answer,A reply\napple,A fruit', ['answer=A reply', 'apple=A fruit']],
    ['answer,Short reply.\napple,Round fruit.', ['answer=Short reply.', 'apple=Round fruit.']],
    ['apple,Fruit.\ngrape,Berry.', ['apple=Fruit.', 'grape=Berry.']],
    ['Word,Times used\napple,3', ['apple']],
    ['word\t500\napple\t300', ['word', 'apple']],
    ['apple, grape, verb', ['apple', 'grape', 'verb']],
    ['apple, grape, lemon.', ['apple', 'grape', 'lemon.']],
    ['apple, grape, lemon\nmelon, peach.', ['apple', 'grape', 'lemon', 'melon', 'peach.']],
    ['apple,round fruit\ngrape,small berry', ['apple=round fruit', 'grape=small berry']],
    ['word,definition\napple,fruit\n,berry', ['apple=fruit', '=berry']],
    [
      'hash\t"The ""#"" sign"\nhello\t"Hi" at more length',
      ['hash=The "#" sign', 'hello="Hi" at more length'],
    ],
    ['apple\nad hoc\ngrape', ['apple', 'ad hoc', 'grape']],
    ['apple\ngreen bean\ngrape\nlemon\nmelon', ['apple', 'green bean', 'grape', 'lemon', 'melon']],
    ['Apple: a fruit\n\ngrape\nlemon', ['Apple: a fruit', 'grape', 'lemon']],
    ['grey/gray\n#REF!', ['grey/gray', '#REF!']],
  ]) {
    test(JSON.stringify(text), () => assert.deepEqual(brief(text), expected));
  }
});

describe('will not guess', () => {
  for (const [text, code, line] of [
    ['apple,fruit\ngrape,berry', 'columns', 1],
    ['apple\ngrape\tberry', 'columns', 2],
    ['word,game,play\napple,grape,lemon', 'columns', 1],
    ['apple,A fruit\ngrape,lemon,melon', 'columns', 2],
    ['answer,Short reply\napple,Round fruit', 'columns', 1],
    ['Autumn Fruit\napple\ngrape', 'title', 1],
    ['Pomme de terre\nPoire\nPrune', 'title', 1],
    ['Fruit\n\napple\ngrape', 'title', 1],
    ['APPLE\n\nWORD\nGRAPE', 'title', 1],
    ['Fruit\t\napple\tA round one\ngrape\tA small one', 'title', 1],
    ['apple,A fruit\ngrape,"A berry\nlemon,"A fruit"', 'quote', 2],
    ['definition,word\nround, red,apple', 'cells', 2],
  ]) {
    test(JSON.stringify(text), () => assert.throws(() => readEntries(text), { code, line }));
  }
});

test('lines are counted through comments, blanks and quoted line breaks', () => {
  const entries = readEntries(
    '# Fruit\r\nword,definition\r\n\r\napple,"Round\r\nand red"\r\ngrape',
  );
  assert.deepEqual(entries, [
    { line: 4, text: 'apple', definition: 'Round and red' },
    { line: 6, text: 'grape' },
  ]);
});

test('any table with a header is read back as it was written', () => {
  const definition = fc.stringMatching(/^[A-Z][a-z,;"#]{0,9}( [a-z,;"#]{1,9}){0,3}$/);
  const row = fc.record({ text: fc.stringMatching(/^[a-z]{4,7}$/), definition });
  const ends = fc.constantFrom('\n', '\r\n', '\r');
  const property = fc.property(
    fc.array(row),
    fc.constantFrom(',', ';', '\t'),
    ends,
    (rows, separator, end) => {
      const lines = rows.map(
        ({ text, definition }) => `"${definition.replaceAll('"', '""')}"${separator}${text}`,
      );
      const expected = rows.map((entry, index) => ({ line: index + 2, ...entry }));
      assert.deepEqual(readEntries([`meaning${separator}word`, ...lines].join(end)), expected);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('any bytes give entries or a coded fault', () => {
  const piece = fc.constantFrom(
    ...'",;\t\n\r #/:.1é\0',
    '\n',
    'word',
    'definition',
    'apple',
    'Apple',
    'a ',
    'sep=',
    'noun',
    '\ufeff',
  );
  const text = fc
    .array(piece, { maxLength: 30, size: 'max' })
    .map((pieces) => Buffer.from(pieces.join('')));
  const property = fc.property(fc.oneof(fc.uint8Array(), text, text), (bytes) => {
    try {
      return readEntries(decode(bytes)).every(
        ({ line, text }) => line >= 1 && line <= bytes.length && text === text.trim(),
      );
    } catch (error) {
      return error instanceof WordFileFault;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
});
