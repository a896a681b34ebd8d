// words:add, and the reader of its files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answersFrom } from '../../src/engine/schedule.js';
import { wordsOfTheDay } from '../../src/games/squares/words-of-the-day.js';
import { readAnswers } from '../../words/tools/answer-file.js';
import { faultsOf } from '../../words/tools/check/faults.js';
import { rareLists, scheduleOf } from '../../words/tools/pack.js';
import { onlyInFull } from '../support/full.js';
import { AHEAD, DAY, mentions, workshop } from './support.js';

const read = (shop, content) =>
  readAnswers(shop.path(`../${shop.save('new.csv', content)}`)).map(
    ({ word, partOfSpeech, meaning, spelling }) => [word, partOfSpeech, meaning, spelling],
  );

test('adds answers of both lengths, accepts the new words, and freezes', (t) => {
  const shop = workshop(t);
  const rows = ['Zörbs\tn.\tBalls.', 'zorbed\tv.\tRolled.', 'abbey\tn.\tAnother meaning.'];
  const file = shop.save('new.tsv', Buffer.from(rows.join('\n'), 'latin1'));
  const args = [file, '--encoding', 'windows-1252', '--lang', 'en', '--from', AHEAD];
  const before = shop.snapshot();
  mentions(shop.passes('add', ...args, '--dry-run').stdout, 'Would add 2 words');
  assert.deepEqual(shop.snapshot(), before);

  mentions(shop.passes('add', ...args).stdout, 'spelling: zorbed zorbs', 'as they are: abbey');
  mentions(shop.read('en/answers-5.tsv'), '\nzorbs\tn.\tBalls.\tzörbs\n');
  mentions(shop.read('en/answers-6.tsv'), '\nzorbed\tv.\tRolled.\n');
  assert.deepEqual(faultsOf(shop.sources(), Date.now()), []);
  const schedule = scheduleOf(shop.sources(), 'answers-5');
  const isInPlay = (day) => answersFrom(schedule, day).includes('zorbs');
  assert.deepEqual([DAY - 1, DAY].map(isInPlay), [false, true]);
});

test('words of the day come and go from a date, and no earlier day moves', onlyInFull, (t) => {
  const shop = workshop(t);
  const round = (from) => {
    const rare = rareLists(shop.sources());
    const { length } = answersFrom(scheduleOf(shop.sources(), 'rare-4'), from);
    return Array.from({ length }, (_, day) => wordsOfTheDay(rare, from + day)[1].spelling);
  };
  const before = round(DAY - 1000);
  shop.add('en/changes.tsv', `${AHEAD}\trare-4\tremove\t${before[0]}`);
  const file = shop.save('new.tsv', 'zorb\tn.\tA ball.');
  shop.passes('add', file, '--lang', 'en', '--list', 'rare', '--from', AHEAD);
  assert.deepEqual(round(DAY - 1000), before);
  assert.deepEqual(round(DAY).sort(), before.with(0, 'zorb').sort());
});

test('names each word that cannot be an answer', onlyInFull, (t) => {
  const shop = workshop(t);
  const file = shop.save('new.csv', 'cat,n.,A pet.\nbitch,n.,A dog.\nzorbs,n.,A.\nzorbs,n.,B.');
  mentions(
    shop.fails('add', file, '--lang', 'en'),
    'line 1: “cat” has 3 letters, not 5 or 6',
    'line 2: “bitch” is coarse',
    'line 4: “zorbs” has another definition on line 3',
  );
  mentions(shop.fails('add', file, '--lang', 'en', '--list', 'verbs'), '--list takes');
});

test('reads a table however it was saved', (t) => {
  const shop = workshop(t);
  const files = [
    'école\tn. f.\tOn y lit, on y écrit.\n',
    '# Nouveaux\r\n\r\necole\tn. f.\tOn y lit, on y écrit.\técole\r\n',
    '\ufeffÉCOLE,n. f.,"On y lit, on y écrit."',
    'Mes mots;;\nDéfinition;Mot;Nature\nOn y lit, on y écrit.;école;n. f.',
  ];
  for (const content of files) {
    assert.deepEqual(read(shop, content), [['ecole', 'n. f.', 'On y lit, on y écrit.', 'école']]);
  }
});

test('refuses a line that it could misread', (t) => {
  const shop = workshop(t);
  const refuses = (content, message) => assert.throws(() => read(shop, content), message);
  refuses('tapir,n.,A shy, stout animal.', /line 1: .* quotation marks/);
  refuses('tapir,A shy, stout animal.', /line 1: .* for a part of speech/);
  refuses('New words\ntapir,n.,An animal.', /line 1: .* put # before it/);
  refuses('\ntapir,n.,"An animal.\nokapi,n.,Another.', /line 2: .* never closed/);
  refuses('# Nothing yet', /has no words/);
});
