// words:check passes the shipped lists, and names each kind of fault. It stops at the first stage
// with faults, so each test keeps to one stage.
import assert from 'node:assert/strict';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Routes } from '../../src/games/ladder/routes.js';
import { vocabularyOn } from '../../src/games/ladder/words.js';
import { barredWords } from '../../words/tools/lists.js';
import { ladderWords } from '../../words/tools/pack.js';
import { onlyInFull } from '../support/full.js';
import { AHEAD, mentions, workshop } from './support.js';

const check = (shop) => shop.fails('check', '--lang', 'en');

/** With no digests, words:freeze judges the lists as new ones. */
function unfrozen(shop) {
  rmSync(shop.path('en/frozen.tsv'));
  return shop.fails('freeze', '--lang', 'en');
}

test('the shipped lists have no faults', (t) => {
  assert.match(
    workshop(t).passes('check').stdout,
    /^en: no faults in [\d,]+ accepted words.*^fr: no faults/ms,
  );
});

test('lists saved with CRLF and a byte-order mark are the same lists', onlyInFull, (t) => {
  const shop = workshop(t);
  for (const file of ['allowed-4.txt', 'answers-5.tsv', 'starts.tsv', 'frozen.tsv']) {
    shop.edit(`en/${file}`, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  }
  mentions(shop.passes('check', '--lang', 'en').stdout, 'no faults');
});

test(
  'a fault in one language fails the command, and the other is still checked',
  onlyInFull,
  (t) => {
    const shop = workshop(t);
    shop.edit('fr/allowed-3.txt', (text) => text.replace('\n', '\nété\n'));
    assert.match(
      shop.fails('check'),
      /^fr\/allowed-3.txt:2: “été” may have only the letters a to z.*\nfr: 1 fault\./,
    );
  },
);

test('refuses options that it cannot use', onlyInFull, (t) => {
  const shop = workshop(t);
  mentions(shop.fails('check', '--lang', 'de'), '--lang takes en or fr, not “de”', 'Usage:');
  mentions(shop.fails('check', '--fix'), '--fix', 'Usage:');
  mentions(shop.fails('check', '--words', 'nowhere'), 'There are no word lists at');
});

test('the form of each file', (t) => {
  const shop = workshop(t);
  shop.add('en/allowed-5.txt', 'apple', 'zorb', 'zorbs\tn.');
  shop.edit('en/allowed-6.txt', (text) => `${text}aaaaaa\n`);
  shop.add(
    'en/answers-5.tsv',
    'zorba\tn.',
    'zorbb\tn.\tA thing.\tzorbb\tmore',
    'zorbc\tn.\tA thing.\tzörbd',
  );
  shop.add('en/counts.tsv', 'zorb\tmany');
  shop.add('en/starts.tsv', 'zorb');
  shop.edit('en/letters.tsv', (text) => text.replace(/^q\t\d+/m, 'q\t0'));
  const changes = [
    'coarse\tadd\tzorb',
    'starts\tadd\tzorb',
    'starts\treplace\tzorb',
    'allowed-4\tadd',
    'allowed-4\tadd\tzorbs',
  ];
  shop.add(
    'en/changes.tsv',
    '2199-02-30\tallowed-4\tadd\tzorb',
    ...changes.map((change) => `${AHEAD}\t${change}`),
  );
  shop.add('en/sources.tsv', `${AHEAD}\tA friend`, 'today\ta\tb\tc\t1');
  appendFileSync(shop.path('en/rare-3.tsv'), Buffer.from('zzz\tn.\tA caf\xe9.\n', 'latin1'));
  writeFileSync(shop.path('en/allowed-7.txt'), '');
  rmSync(shop.path('en/everyday.txt'));
  mentions(
    check(shop),
    '“apple” is there twice',
    '“zorb” has 4 letters, not 5',
    '“zorbs” must stand alone',
    '“aaaaaa” is out of order',
    '“zorba” needs a part of speech and a definition',
    '“zorbb” has more than four columns',
    '“zorbc” has the spelling “zörbd”',
    'then a whole number',
    'then its par',
    '“q” needs a tab, then a number from 1 to 999',
    '“2199-02-30” is not a date',
    'names the list “coarse”',
    'needs an action that starts takes: replace',
    'needs a word and its replacement',
    'needs one word',
    'needs words of 4 letters',
    'needs a source, a licence',
    '“today” is not a date',
    '“zzz” is on a line that is not UTF-8',
    'allowed-7.txt: is not a list that the games read',
    'everyday.txt: is missing',
    '21 faults',
  );
});

test('dated changes must lead to the lists as they are', onlyInFull, (t) => {
  const shop = workshop(t);
  shop.add('en/allowed-3.txt', 'zzq');
  const changes = [
    'allowed-3\tadd\tzzq',
    'allowed-3\tadd\tzzq',
    'allowed-4\tadd\tzorb',
    'allowed-5\tremove\tapple',
    'answers-5\tadd\tzorbs',
    'theme-food\treplace\tchair\tbacon',
    'starts\treplace\tbake\tcake',
  ];
  shop.add('en/changes.tsv', ...changes.map((change) => `${AHEAD}\t${change}`));
  mentions(
    check(shop),
    'add zzq”: a later line does the same',
    'add the word to allowed-4.txt too',
    'take the word out of allowed-5.txt too',
    'give “zorbs” a row in answers-5.tsv',
    '“chair” is not in play on that day',
    '“cake” has been in that list before',
  );
});

test('nothing shown may be coarse, a slur or unaccepted', (t) => {
  const shop = workshop(t);
  const slur = [...barredWords(shop.sources())].find((word) => word.length === 6);
  shop.add('en/allowed-6.txt', slur);
  shop.remove('en/allowed-6.txt', 'absorb');
  shop.add('en/coarse.txt', 'abbey', 'aglet', 'bake', 'zorbs');
  shop.add('en/everyday.txt', 'aglet', 'zorb');
  shop.edit('en/theme-food.tsv', (text) =>
    text.replace(/^(apple\tn\.\t).*/m, '$1A Damn fine fruit.'),
  );
  shop.edit('en/theme-food.tsv', (text) => text.replace(/^(bacon\tn\.\t).*/m, `$1${slur}`));
  shop.edit('en/counts.tsv', () => 'apple\t1\n');
  mentions(
    check(shop),
    `allowed-6.txt: “${slur}” is barred`,
    'answers-6.tsv: “absorb” is not an accepted word',
    'coarse.txt: “zorbs” is not an accepted word',
    'everyday.txt: “zorb” is not an accepted word',
    'everyday.txt: “abbey” is in coarse.txt',
    'answers-5.tsv: “abbey” is in coarse.txt',
    'rare-5.tsv: “aglet” is in coarse.txt',
    'rare-5.tsv: “aglet” is in everyday.txt',
    'familiar-4.txt: “bake” is in coarse.txt',
    'starts.tsv: “bake” is in coarse.txt',
    'the definition of “apple” has “damn”',
    `the definition of “bacon” has “${slur}”`,
    'counts.tsv: has 1 entries, and needs at least',
  );
});

test('each start’s par is proved', onlyInFull, (t) => {
  const shop = workshop(t);
  const routes = new Routes('poop', vocabularyOn(ladderWords(shop.sources()), -Infinity));
  const throughCoarse = [...routes.pars.keys()].find(
    (word) => routes.pars.get(word) === 5 && routes.hasCleanRoute(word) && !routes.isClean(word),
  );
  shop.edit('en/starts.tsv', (text) => text.replace(/^acid\t7/m, 'acid\t6'));
  shop.add('en/starts.tsv', 'pool\t1', 'ugly\t5', `${throughCoarse}\t5`);
  shop.add('en/familiar-4.txt', 'zorb');
  mentions(
    unfrozen(shop),
    '“acid” is listed with par 6, but its par is 7',
    '“pool” has par 1, outside 4 to 8',
    '“ugly” cannot reach the target',
    `“${throughCoarse}” has no shortest route that is free of coarse words`,
    'familiar-4.txt: “zorb” was not an accepted word at launch',
  );
});

test('the ladder needs one target, which is a word', onlyInFull, (t) => {
  const shop = workshop(t);
  shop.remove('en/starts.tsv', 'poop');
  mentions(unfrozen(shop), 'needs exactly one row with par 0');
  shop.add('en/starts.tsv', 'zorb\t0');
  mentions(shop.fails('freeze', '--lang', 'en'), 'the target “zorb” is not an accepted word');
});
