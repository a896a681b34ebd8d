// words:gaps and words:count, on small texts whose words can be counted by eye.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { acceptedWords, barredWords } from '../../words/tools/lists.js';
import { countWords } from '../../words/tools/prose.js';
import { onlyInFull } from '../support/full.js';
import { mentions, workshop } from './support.js';

function library(context) {
  const shop = workshop(context);
  const [slur] = barredWords(shop.sources());
  shop.save(
    'books/one.txt',
    `The apple and the vrim, the zorbs and the zorbs. Quonk saw the ${slur}.`,
  );
  shop.save('books/more/two.txt.gz', gzipSync('An apple with the zorbs, with the blept.'));
  shop.save('books/cover.pdf', '%PDF-1.7 zorbs');
  shop.save('books/.notes', 'zorbs');
  return shop;
}

for (const [text, expected] of [
  ['the cat’s hat didn’t fit Ann', { the: 1, cat: 1, hat: 1, fit: 1 }],
  ["l’été, qu’une sœur et l'e\u0301te\u0301", { ete: 2, une: 1, soeur: 1 }],
  ['a well-known gar-\r\nden, a gar\u00adden', { well: 1, known: 1, garden: 2 }],
  ['see www.some.example or ann@mail.example for mp3s', { see: 1, for: 1 }],
  ['ALL IN CAPS', { all: 1, caps: 1 }],
]) {
  test(`the words of ${JSON.stringify(text)}`, () =>
    assert.deepEqual(Object.fromEntries(countWords(text)), expected));
}

test('gaps come commonest first, without names or slurs, from each file once', (t) => {
  const { stdout, stderr } = library(t).passes('gaps', 'books', 'books/one.txt');
  assert.equal(stdout, 'zorbs\t3\t2\nblept\t1\t1\nvrim\t1\t1\n');
  mentions(
    stderr,
    'cover.pdf is not a text file',
    '3 gaps',
    'en lists, from 2 files',
    '5 letters: 1 of 3 accepted (33.3%)',
  );
});

test('gaps can need several files, or take capitals', onlyInFull, (t) => {
  const shop = library(t);
  assert.equal(shop.passes('gaps', 'books', '--min-files', '2').stdout, 'zorbs\t3\t2\n');
  mentions(shop.passes('gaps', 'books', '--any-case').stdout, 'quonk\t1\t1');
});

test('gaps tells French from English, unless the language is named', onlyInFull, (t) => {
  const shop = workshop(t);
  shop.save('conte.txt', Buffer.from('Nous avons vu cette for\xeat avec vous.', 'latin1'));
  mentions(shop.fails('gaps', 'conte.txt'), 'line 1', '--encoding windows-1252');
  const args = ['gaps', 'conte.txt', '--encoding', 'windows-1252'];
  const { stdout, stderr } = shop.passes(...args);
  assert.equal(stdout, '');
  mentions(stderr, '0 gaps', 'fr lists');
  mentions(shop.passes(...args, '--lang', 'en').stdout, 'avons\t1\t1');
});

test('gaps names what it cannot read', onlyInFull, (t) => {
  const shop = library(t);
  mentions(shop.fails('gaps', 'absent'), 'absent does not exist');
  mentions(shop.fails('gaps', 'books/cover.pdf'), 'is not a text file');
  mentions(shop.fails('gaps', shop.save('sums.txt', '1 + 2')), 'There is no text with words');
  mentions(shop.fails('gaps', 'books', '--min-files', '0'), '--min-files takes a whole number');
});

test('count writes a figure for every accepted word, under its credit', onlyInFull, (t) => {
  const shop = library(t);
  shop.save('books/three.txt', 'the pear and the plum and the pear and the plum');
  mentions(
    shop.passes('count', 'books', '--lang', 'en', '--credit', 'Our own\ntexts.').stdout,
    '24 uses of 7 words',
  );
  const counts = new Map(shop.sources().rows('counts.tsv'));
  const used = Object.fromEntries([...counts].filter(([, times]) => times !== '0'));
  assert.deepEqual(used, {
    and: '5',
    apple: '2',
    pear: '2',
    plum: '2',
    saw: '1',
    the: '10',
    with: '2',
  });
  assert.ok([...acceptedWords(shop.sources())].every((word) => counts.has(word)));
  mentions(shop.read('en/counts.tsv'), 'in 3 files of prose', '\n# Our own texts.\n');
  shop.passes('check', '--lang', 'en');
});

test('count refuses prose in another language, and will not guess one', onlyInFull, (t) => {
  const shop = library(t);
  mentions(shop.fails('count', 'books', '--lang', 'fr'), 'Is it in another language?');
  mentions(shop.fails('count', 'books'), 'Name the language');
});
