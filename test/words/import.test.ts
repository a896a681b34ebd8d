// words:import, on files as people have them. The new words are nonsense, so no list has them.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { newestDay } from '../../src/engine/calendar.js';
import { acceptedWords, barredWords } from '../../words/tools/lists.js';
import { readWords } from '../../words/tools/word-file.js';
import { onlyInFull } from '../support/full.js';
import { AHEAD, mentions, workshop } from './support.js';

const CREDIT = ['--lang', 'en', '--source', 'Our own', '--licence', 'CC0'];

test('merges new words, dates them, records the source and leaves the schedule alone', (t) => {
  const shop = workshop(t);
  const [slur] = barredWords(shop.sources());
  const entries = [
    'zzq',
    'vrim',
    'zorbs',
    'blépt',
    'zorbed',
    'zorbs',
    'apple',
    'Quonk',
    "zorb's",
    'zo-rb',
    'zorbing',
    slur,
  ];
  const accepted = acceptedWords(shop.sources());
  const frozen = shop.read('en/frozen.tsv');
  const { stdout } = shop.passes(
    'import',
    shop.save('ours.txt', entries.join('\n')),
    ...CREDIT,
    '--from',
    AHEAD,
  );

  mentions(stdout, 'Added 5 words', '2 of 5 letters: blept zorbs', 'Skipped 7');
  mentions(stdout, '1 already accepted: apple', '1 repeated in the file: zorbs');
  mentions(
    stdout,
    'them): Quonk',
    "1 possessives: zorb's",
    '1 not just letters: zo-rb',
    'six letters: zorbing',
    '1 barred as slurs\n',
  );
  assert.deepEqual(
    [...acceptedWords(shop.sources())].filter((word) => !accepted.has(word)),
    ['zzq', 'vrim', 'blept', 'zorbs', 'zorbed'],
  );
  const dated = shop
    .sources()
    .rows('changes.tsv')
    .filter(([date]) => date === AHEAD);
  assert.deepEqual(
    dated.map(([, ...change]) => change.join(' ')),
    ['allowed-5 add blept', 'allowed-4 add vrim', 'allowed-5 add zorbs', 'allowed-3 add zzq'],
  );
  assert.deepEqual(shop.sources().rows('sources.tsv').at(-1).slice(1), [
    'Our own',
    'CC0',
    'ours.txt',
    '5',
  ]);
  assert.equal(shop.read('en/frozen.tsv').replace(new RegExp(`${AHEAD}.*\n`), ''), frozen);

  // An import checks the lists first, so this also shows that the last one left no fault.
  const after = shop.snapshot();
  mentions(shop.passes('import', 'ours.txt', ...CREDIT).stdout, 'Added 0 words');
  assert.deepEqual(shop.snapshot(), after);
});

test('gives thirty days’ notice, in the language named', onlyInFull, (t) => {
  const shop = workshop(t);
  const [first, english] = [newestDay(Date.now()), shop.read('en/allowed-5.txt')];
  shop.passes('import', shop.save('mots.txt', 'zœrb\n'), ...CREDIT, '--lang', 'fr');
  const { day } = shop
    .sources('fr')
    .changes('allowed-5')
    .find(({ word }) => word === 'zoerb');
  assert.ok(day >= first + 30 && day <= newestDay(Date.now()) + 30);
  assert.equal(shop.read('en/allowed-5.txt'), english);
});

for (const [name, content, ...options] of [
  ['capitals in UTF-16', Buffer.from('\ufeffWORD LIST\r\n\r\nZORBS\r\nBLÉPT\r\n', 'utf16le')],
  [
    'a Windows-1252 table',
    Buffer.from('# Export\r\nrank;word;count\r\n1;zorbs;1,5\r\n2;bl\xe9pt;0,5\r\n', 'latin1'),
    '--encoding',
    'windows-1252',
  ],
  ['a gzipped Hunspell dictionary', gzipSync('3\nQuonk/M\nzorbs/SM\nblept\n')],
  ['mixed case, with --any-case', 'Zorbs\nblept\n', '--any-case'],
]) {
  test(`a dry run reads ${name}`, onlyInFull, (t) => {
    const shop = workshop(t);
    const before = shop.snapshot();
    const { stdout } = shop.passes(
      'import',
      shop.save('list', content),
      ...CREDIT,
      '--dry-run',
      ...options,
    );
    mentions(stdout, 'Would add 2 words.\n  2 of 5 letters: blept zorbs\n');
    assert.deepEqual(shop.snapshot(), before);
  });
}

test('reads the layouts in which word lists come', (t) => {
  const shop = workshop(t);
  for (const content of [
    'and the zorbs',
    '3\n\tA notice\nand/SM\nthe/12,34\nzorbs/S.() po:nom is:mas',
    'and/SM\nthe\nzorbs/S po:noun',
    'Our word list\n\nand 120\nthe 80\nzorbs 7',
    'rank;word;note\n1;and;x\n2;the;y\n3;zorbs;z',
  ]) {
    const path = shop.path(`../${shop.save('list', content)}`);
    assert.deepEqual(readWords(path), ['and', 'the', 'zorbs'], content);
  }
});

test('does not bring back a word that was removed', onlyInFull, (t) => {
  const shop = workshop(t);
  shop.remove('en/allowed-5.txt', 'aahed');
  shop.add('en/changes.tsv', `${AHEAD}\tallowed-5\tremove\taahed`);
  shop.save('list', 'aahed\napple\n');
  mentions(shop.fails('import', 'list', ...CREDIT), 'not yet recorded', 'Nothing was changed');
  shop.passes('freeze', '--lang', 'en');
  mentions(
    shop.passes('import', 'list', ...CREDIT).stdout,
    'Added 0 words',
    'removed earlier in changes.tsv: aahed',
  );
});

test('names what is wrong with the options', onlyInFull, (t) => {
  const shop = workshop(t);
  shop.save('list', 'zorbs\n');
  for (const [args, message] of [
    [CREDIT, 'Name a file'],
    [['list', ...CREDIT.slice(2)], 'Name the language'],
    [['list', ...CREDIT, '--source', ' '], '--source'],
    [['list', ...CREDIT.slice(0, 4)], '--licence'],
    [['list', ...CREDIT, 'BY'], 'one file at a time'],
    [['list', ...CREDIT, '--from', '1/2/2199'], 'YYYY-MM-DD, not “1/2/2199”'],
    [['list', ...CREDIT, '--from', '2026-01-05'], 'released days may not change'],
  ]) {
    mentions(shop.fails('import', ...args), message);
  }
});

test('names what is wrong with the file', onlyInFull, (t) => {
  const shop = workshop(t);
  mentions(shop.fails('import', 'absent', ...CREDIT), 'absent does not exist');
  mentions(shop.fails('import', 'words', ...CREDIT), 'is a folder');
  for (const [content, message] of [
    ['# Nothing yet\n', 'has no words'],
    ['PK\x03\x04', 'is not a text file'],
    ['zorbs\n"blept\n', 'line 2: “"blept” opens a quotation mark'],
    [Buffer.from('zorbs\nbl\xe9pt', 'latin1'), 'as UTF-8, or name its encoding, as in --encoding'],
    ['zorbs,blept\nvrim,quonk', 'line 1: “zorbs, blept” could be a word and a note'],
    ['слово\nбуква\n', 'has no word that the lists can take'],
    [gzipSync('zorbs\n').subarray(0, 15), 'damaged or unfinished gzip'],
    [gzipSync(Buffer.alloc(21 * 2 ** 20, 'a\n')), 'more than 20 MB'],
  ]) {
    mentions(shop.fails('import', shop.save('list', content), ...CREDIT), message);
  }
});

test('changes no file if one cannot be written', onlyInFull, (t) => {
  const shop = workshop(t);
  mkdirSync(shop.path('en/frozen.tsv.new'));
  mentions(shop.fails('import', shop.save('list', 'zorbs\n'), ...CREDIT), 'so nothing was changed');
});
