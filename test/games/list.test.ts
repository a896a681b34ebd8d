// A publisher's own list: its words, its limits, its veil and its messages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import en from '../../src/games/guess/list/en.js';
import fr from '../../src/games/guess/list/fr.js';
import { MAX_BYTES, MAX_WORDS, readList, veil } from '../../src/games/guess/list/read.js';

const words = (source) => readList(source, en).map(({ word }) => word);
const refuses = (source, message, sentences = en) =>
  assert.throws(() => readList(source, sentences), { message });

test('keeps the order, the repeats, the spelling and the definitions', () => {
  assert.deepEqual(words('PEAR, apple orange\napricot pear'), [
    'pear',
    'apple',
    'orange',
    'apricot',
    'pear',
  ]);
  assert.deepEqual(
    readList(
      Buffer.from('Mot;D\xe9finition\r\nC\x9cur;<b>L\x92organe</b>\r\ncaf\xe9;\r\n', 'latin1'),
      fr,
    ),
    [
      { word: 'coeur', spelling: 'Cœur', meaning: '<b>L’organe</b>' },
      { word: 'cafe', spelling: 'café' },
    ],
  );
});

test('names the line and the entry of a bad word', () => {
  refuses('apple\n\nox', /^Line 3 .*“ox” has 2 letters/);
  refuses('apple\nmanœuvrera', /^Line 2 .*“manœuvrera” has 11 letters/);
  refuses('apple gr4pe', /^Line 1 .*“gr4pe” may have only the letters/);
  refuses('apple\nice cream\ngrape', /^Line 2 .*“ice cream” is not a single word/);
  refuses('word,definition\n,A fruit', /^Line 2 .* has no word/);
  refuses(
    'apple,fruit\ngrape,berry',
    /^Line 1 .*“apple, fruit” could be a word and its definition/,
  );
  refuses('x'.repeat(5000), /“x{40}…” has 5000 letters/);
  const french =
    'Ligne\u00a02 de la liste de mots\u00a0: «\u00a0dé\u00a0» compte 2\u00a0lettres\u202f; il en faut de trois à dix.';
  refuses('pomme\ndé', french, fr);
});

test('refuses what is no list', () => {
  for (const source of ['', ' \n# none\n', 'word,definition\n', new Uint8Array(), veil('')])
    refuses(source, en.empty);
  refuses('<!doctype html><p>Not found', en.html());
  refuses(Buffer.from('PK\x03\x04'), en.binary());
});

test('takes a list at its limits and refuses one past them', () => {
  const full = 'apple\n#'.padEnd(MAX_BYTES, '-');
  for (const form of [String, Buffer.from, veil]) {
    assert.deepEqual(words(form(full)), ['apple']);
    refuses(form(`${full.slice(0, -1)}é`), en.tooLarge);
  }
  refuses(new Uint8Array(2 * MAX_BYTES), en.tooLarge);
  assert.equal(words('apple\n'.repeat(MAX_WORDS)).length, 10_000);
  refuses('apple '.repeat(MAX_WORDS + 1), en.tooMany);
});

test('a veil hides the words and gives them back, even when wrapped', () => {
  const list = 'cœur,L’organe ??? >>> 💓\napple,A fruit';
  const veiled = veil(list);
  assert.match(veiled, /^veiled:[\w.-]+$/);
  assert.doesNotMatch(veiled, /apple/i);
  for (const source of [veiled, Buffer.from(veiled), ` ${veiled.replace(/.{20}/g, '$&\r\n ')}`]) {
    assert.deepEqual(readList(source, en), readList(list, en));
  }
});

test('a veil that is cut or altered anywhere is refused', () => {
  const veiled = veil('apple grape lemon melon');
  for (let index = 'veiled:'.length; index < veiled.length; index++) {
    refuses(veiled.slice(0, index), en.damaged);
    refuses(
      veiled.slice(0, index) + (veiled[index] === 'A' ? 'B' : 'A') + veiled.slice(index + 1),
      en.damaged,
    );
  }
});

test('any input gives playable words or one of the sentences', () => {
  const piece = fc.constantFrom(
    ...'",;\t\n #/.1',
    '\n',
    'word',
    'clue',
    'apple',
    'Cœur',
    'veiled:',
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  const property = fc.property(
    fc.oneof(text, text.map(veil), fc.uint8Array(), fc.string({ unit: 'binary' })),
    (source) => {
      try {
        return words(source).every((word) => /^[a-z]{3,10}$/.test(word));
      } catch (error) {
        return (
          error.name === 'Error' &&
          /^(Line \d+ of the|The( veiled)?) word list.*\.$/s.test(error.message)
        );
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
