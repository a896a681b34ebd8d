// Each change that docs/words.md describes holds from its date, and none reaches a released day.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { wordsOn } from '../../src/engine/lexicon.js';
import { toFixedTarget } from '../../src/games/ladder/ladders.js';
import { answersOn } from '../../src/games/guess/answers.js';
import { faultsOf, releaseFaults } from '../../words/tools/check/faults.js';
import { fiveLetters, ladderWords, lexiconOf } from '../../words/tools/pack.js';
import { onlyInFull } from '../support/full.js';
import { AHEAD, DAY, mentions, workshop } from './support.js';

const date = (shop, ...changes) =>
  shop.add('en/changes.tsv', ...changes.map((change) => `${AHEAD}\t${change}`));

const laddersOn = (shop, day) => toFixedTarget('poop', ladderWords(shop.sources()), day);

function record(shop) {
  shop.passes('freeze', '--lang', 'en');
  return shop.passes('check', '--lang', 'en').stdout;
}

function answers(shop, from, count) {
  const schedule = fiveLetters(shop.sources());
  return Array.from({ length: count }, (_, index) => answersOn(schedule, from + index)[0]);
}

test('freezing the shipped lists changes nothing', onlyInFull, (t) => {
  const shop = workshop(t);
  const before = shop.snapshot();
  mentions(shop.passes('freeze').stdout, 'en/frozen.tsv', 'fr/frozen.tsv');
  assert.deepEqual(shop.snapshot(), before);
});

test('an undated edit to any frozen list is refused, with the line that would date it', (t) => {
  const shop = workshop(t);
  shop.add('en/allowed-3.txt', 'zzq');
  shop.add('en/allowed-4.txt', 'zorb');
  shop.remove('en/allowed-5.txt', 'aahed');
  const firsts = [
    'answers-5',
    'answers-6',
    'theme-animals',
    'theme-food',
    'theme-space',
    'starts',
    'rare-3',
    'rare-4',
    'rare-5',
  ];
  const files = [...firsts.map((list) => `${list}.tsv`), 'familiar-4.txt', 'ordinary-4.tsv'];
  const changes = shop.sources().lines('changes.tsv');
  const dated = new Set(changes.flatMap((line) => line.split('\t')));
  for (const file of files) {
    const words = shop.sources().words(file);
    const launchWord = words.find((word) => !dated.has(word));
    shop.remove(`en/${file}`, launchWord);
  }
  shop.edit('en/letters.tsv', (text) => text.replace(/^q\t\d+/m, 'q\t99'));
  const edited = [...files, 'allowed-3.txt', 'allowed-4.txt', 'allowed-5.txt', 'letters.tsv'];
  const faults = edited.map((file) => `en/${file}: an edit would change`);
  for (const tool of ['check', 'freeze'])
    mentions(shop.fails(tool, '--lang', 'en'), ...faults, '\tallowed-4\tadd\tzorb');
});

test('a lost record is a fault', onlyInFull, (t) => {
  const shop = workshop(t);
  shop.remove('en/frozen.tsv', 'letters.tsv');
  mentions(shop.fails('check', '--lang', 'en'), 'has no digest of letters.tsv');
  rmSync(shop.path('en/frozen.tsv'));
  mentions(shop.fails('check', '--lang', 'en'), 'frozen.tsv: is missing');
});

test(
  'a change cannot be dated in the past, unless the lists are launched anew',
  onlyInFull,
  (t) => {
    const shop = workshop(t);
    shop.add('en/allowed-5.txt', 'zorbs');
    shop.add('en/changes.tsv', '2026-01-05\tallowed-5\tadd\tzorbs');
    for (const tool of ['check', 'freeze'])
      mentions(
        shop.fails(tool, '--lang', 'en'),
        'the lines for 2026-01-05 would change released days',
      );
    shop.passes('freeze', '--lang', 'en', '--relaunch');
    assert.deepEqual(faultsOf(shop.sources(), Date.now()), []);
  },
);

test('a six-letter word and a definition need no date', onlyInFull, (t) => {
  const shop = workshop(t);
  shop.add('en/allowed-6.txt', 'zorbed');
  shop.edit('en/answers-5.tsv', (text) =>
    text.replace(/^(abbey\tn\.\t).*/m, '$1A house of monks.'),
  );
  mentions(shop.passes('check', '--lang', 'en').stdout, 'no faults');
});

test(
  'a new word shortens ladders from its date, and must be recorded before it',
  onlyInFull,
  (t) => {
    const shop = workshop(t);
    const parOn = (day) => laddersOn(shop, day).routesTo('poop').pars.get('acid');
    const par = parOn(DAY);
    shop.add('en/allowed-4.txt', 'pcid', 'pcod', 'pcop');
    date(shop, 'allowed-4\tadd\tpcid', 'allowed-4\tadd\tpcod', 'allowed-4\tadd\tpcop');
    mentions(shop.fails('check', '--lang', 'en'), `the lines for ${AHEAD} are not yet recorded`);
    mentions(record(shop), `From ${AHEAD}, par changes for`, 'Run npm run words:ladders');
    assert.deepEqual([parOn(DAY - 1), parOn(DAY)], [par, 4]);
    assert.ok(par > 4);

    const later = Date.parse('2200-01-01');
    assert.deepEqual(faultsOf(shop.sources(), later), []);
    shop.remove('en/allowed-4.txt', 'pcop');
    shop.edit('en/changes.tsv', (text) => text.replace(/.*\tpcop\n/, ''));
    assert.deepEqual(releaseFaults(shop.sources(), Date.now()), []);
    mentions(
      releaseFaults(shop.sources(), later).join(),
      `the lines for ${AHEAD} would change released days`,
    );
  },
);

test('a removed word counts until its date', onlyInFull, (t) => {
  const shop = workshop(t);
  shop.remove('en/allowed-5.txt', 'aahed');
  date(shop, 'allowed-5\tremove\taahed');
  record(shop);
  assert.deepEqual(
    [DAY - 1, DAY].map((day) => wordsOn(lexiconOf(shop.sources(), 5), day).includes('aahed')),
    [true, false],
  );
});

test('a new answer joins the rounds from its date', (t) => {
  const shop = workshop(t);
  const before = answers(shop, DAY - 50, 50);
  shop.add('en/answers-5.tsv', 'abaca\tn.\tA plant grown for its fibre.');
  date(shop, 'answers-5\tadd\tabaca');
  record(shop);
  assert.deepEqual(answers(shop, DAY - 50, 50), before);
  assert.deepEqual(
    [DAY - 1, DAY].map((day) => answersOn(fiveLetters(shop.sources()), day).includes('abaca')),
    [false, true],
  );
});

test('an answer and a start are replaced in place', onlyInFull, (t) => {
  const shop = workshop(t);
  const before = answers(shop, DAY - 20, 40);
  const startsOn = (day) => laddersOn(shop, day).round.map(({ start }) => start);
  const starts = startsOn(DAY);
  shop.add('en/answers-5.tsv', 'abaca\tn.\tA plant grown for its fibre.');
  date(shop, `answers-5\treplace\t${before[25]}\tabaca`, `starts\treplace\t${starts[3]}\tfern`);
  record(shop);
  assert.deepEqual(answers(shop, DAY - 20, 40), before.with(25, 'abaca'));
  assert.deepEqual(startsOn(DAY - 1), starts);
  assert.deepEqual(startsOn(DAY), starts.with(3, 'fern'));
});

test('a change may not bring in a poor start, or strand one', onlyInFull, (t) => {
  const shop = workshop(t);
  const [{ start: replaced }, { start: removed }] = laddersOn(shop, DAY).round;
  shop.remove('en/allowed-4.txt', removed);
  date(shop, `starts\treplace\t${replaced}\tpool`, `allowed-4\tremove\t${removed}`);
  mentions(
    releaseFaults(shop.sources(), Date.now()).join(),
    `from ${AHEAD}, the start “pool” has par 1`,
    `the start “${removed}” has no route`,
  );
});
