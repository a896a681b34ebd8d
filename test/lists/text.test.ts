// A list's bytes, its veil and its limits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { veil } from '../../src/engine/veil.js';
import { MAX_BYTES, MAX_WORDS } from '../../src/lists/model.js';
import { brief, doubtsOf, open, readIn } from './support.js';

const bytesOf = (text) => Buffer.from(text, 'latin1');
const refusalOf = (source, options = {}) => readIn(source, options).refusal;

test('a byte-order mark wins over the encoding that is named', () => {
  const text = '\ufeffcœur,L’été à 5 €.\r\n';
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, 'utf16le'),
    Buffer.from(text, 'utf16le').swap16(),
  ]) {
    assert.deepEqual(brief(bytes, { encoding: 'macintosh' }), ['cœur definition=L’été à 5 €.']);
  }
});

for (const [lang, encoding, bytes, word] of [
  ['de', 'windows-1252', bytesOf('Wort\nF\xfc\xdfe'), 'Füße'],
  ['fr', 'windows-1252', bytesOf('mot\nl\x92\x9cuf'), 'l’œuf'],
  ['pl', 'windows-1250', bytesOf('wyraz\n\x9fr\xf3d\xb3o'), 'źródło'],
  ['ru', 'windows-1251', bytesOf('word\n\xb8\xeb\xea\xe0'), 'ёлка'],
]) {
  test(`${word} in ${encoding} is a doubt, with that encoding first`, () => {
    const { rows, doubts } = readIn(bytes, { lang });
    assert.deepEqual([rows, doubtsOf(bytes)], [[], ['encoding 2']]);
    assert.deepEqual((doubts[0] as any).choices[0], { encoding, lines: [word] });
    assert.deepEqual(brief(bytes, { lang, answers: { encoding } }), [word]);
    assert.equal(open(bytes, { lang, encoding }).entries[0].word, word);
    assert.throws(
      () => open(bytes, { lang }),
      RegExp(`Line 2 .* as UTF-8, or .*encoding="${encoding}"`),
    );
  });
}

test('a Mac’s file and UTF-16 without a mark are among the choices', () => {
  const choiceOf = (bytes, line) =>
    (readIn(bytes).doubts[0] as any).choices.find(({ lines }) => lines.includes(line)).encoding;
  assert.equal(choiceOf(bytesOf('l\xd5\x8et\x8e'), 'l’été'), 'macintosh');
  assert.equal(choiceOf(Buffer.from('apple\nfig', 'utf16le'), 'apple'), 'utf-16le');
});

test('refuses what is no list', () => {
  for (const source of [
    '',
    ' \n# none\n',
    'word,definition\n',
    new Uint8Array(),
    veil(''),
    [['']],
  ]) {
    assert.equal(refusalOf(source), 'empty');
  }
  const oldWorkbook = Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(504)]);
  for (const source of [
    oldWorkbook,
    gzipSync('apple\ngrape\n'),
    bytesOf('PK\x03\x04\xff'),
    '%PDF-1.7',
    '{\\rtf1 a}',
  ]) {
    assert.equal(refusalOf(source), 'binary');
  }
  assert.equal(refusalOf('\n<!DOCTYPE html><title>Not found</title>'), 'html');
  assert.equal(refusalOf(bytesOf('apple'), { encoding: 'ansi' }), 'badEncoding');
  assert.equal(refusalOf(bytesOf('\xef\xbb\xbfcaf\xe9\n')), 'mixedEncodings');
});

test('takes a list at its limits and refuses one past them', () => {
  const full = 'apple\n#'.padEnd(MAX_BYTES, '-');
  for (const form of [String, Buffer.from, veil]) {
    assert.deepEqual(brief(form(full)), ['apple']);
    assert.equal(refusalOf(form(`${full.slice(0, -1)}é`)), 'tooLarge');
  }
  assert.equal(refusalOf(new Uint8Array(2 * MAX_BYTES)), 'tooLarge');
  for (const line of ['apple\n', 'apple ', 'apple,']) {
    assert.equal(readIn(line.repeat(MAX_WORDS)).rows.length, MAX_WORDS);
    assert.equal(refusalOf(line.repeat(MAX_WORDS + 1)), 'tooMany');
  }
  assert.equal(refusalOf(`word,clue${',x'.repeat(199)}\nfig,A fruit`), 'tooWide');
});

test('a veil gives its list back, even when wrapped', () => {
  const list = 'cœur,L’organe ??? >>> 💓\napple,A fruit';
  for (const source of [
    veil(list),
    Buffer.from(veil(list)),
    ` ${veil(list).replace(/.{20}/g, '$&\r\n ')}`,
  ]) {
    assert.deepEqual(readIn(source), { ...readIn(list), isVeiled: true });
  }
});

test('a veil that is cut or altered anywhere is refused', () => {
  const veiled = veil('apple grape lemon melon');
  for (let index = 'veiled:'.length; index < veiled.length; index++) {
    const altered =
      veiled.slice(0, index) + (veiled[index] === 'A' ? 'B' : 'A') + veiled.slice(index + 1);
    assert.deepEqual(
      [refusalOf(veiled.slice(0, index)), refusalOf(altered)],
      ['damaged', 'damaged'],
    );
  }
});
