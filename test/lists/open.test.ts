// A list as the element gets it: numbers, days, faults and warnings.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dateOf, isoDate, parseDate } from '../../src/engine/calendar.js';
import { veil } from '../../src/engine/veil.js';
import sentences from '../../src/generated/sentences/en/lists.js';
import french from '../../src/generated/sentences/fr/lists.js';
import { alphabetOf } from '../../src/languages/alphabets.js';
import { FRENCH } from '../../src/languages/letters.js';
import { readDates } from '../../src/lists/dates.js';
import { BLANK_ROW } from '../../src/lists/model.js';
import { openList, readGuesses } from '../../src/lists/open.js';
import { toSavedFile, veiledList } from '../../src/lists/write.js';
import { open } from './support.js';

const DATES = { schedule: 'dates' };
const WEEKLY = { schedule: 'weekly', from: 100 };

const issues = (source, options) =>
  open(source, options)
    .entries.map(({ number, word }) => `${number} ${word || '!'}`)
    .join();
const dated = (...dates) => ['word;date', ...dates.map((date) => `otter;${date}`)].join('\n');
const datesOf = (...dates) => open(dated(...dates), DATES).entries.map(({ day }) => isoDate(day!));

test('an entry has all that its issue needs', () => {
  const list = 'word,clue,definition,message,link\nCœur,Bat,Un organe,Bravo,example.com\n?,Secret';
  assert.deepEqual(open(list, { ...WEEKLY, firstIssue: 7 }), {
    ...WEEKLY,
    firstWord: 'coeur',
    warnings: [],
    entries: [
      {
        number: 7,
        day: 100,
        word: 'Cœur',
        clue: 'Bat',
        definition: 'Un organe',
        reward: { text: 'Bravo', link: 'https://example.com' },
      },
      { number: 8, day: 107, word: '', isWithheld: true },
    ],
  });
});

test('the default identifier is the first or earliest word, folded only if it is 3 to 10 of a–z', () => {
  assert.equal(open('Año, niño', { lang: 'es' }).firstWord, 'ano');
  assert.equal(open('Ox, fig').firstWord, 'Ox');
  assert.equal(open('?\nfig').firstWord, '?');
  assert.equal(open('date,word\nsoon,ash\n2027-02-08,elm\n2027-02-01,Oak', DATES).firstWord, 'oak');
});

test('the issue column gives numbers, and moves no word to another day', () => {
  assert.equal(issues('issue,word\n7,elm\n9,oak\n,ash', WEEKLY), '7 elm,9 oak,10 ash');
  assert.equal(issues('issue,word\n7,elm\n9,oak', { ...WEEKLY, firstIssue: 3 }), '7 elm,9 oak');
  const { entries, warnings } = open('issue,word\n6,elm\n70,oak\n8,ash', WEEKLY);
  assert.deepEqual(
    entries.map(({ number, day }) => [number, day]),
    [
      [6, 100],
      [70, 107],
      [8, 114],
    ],
  );
  assert.match(warnings.join(), /^Line 4 .*“8” is a lower number/);
});

test('a repeated or bad number spoils only its own row, and none in a daily list', () => {
  assert.equal(issues('issue,word\n1,elm\n1,oak\n2,ash', WEEKLY), '1 elm,1 !,2 ash');
  assert.equal(issues('issue,word\n1,elm\n,oak\n2,ash', WEEKLY), '1 elm,2 !,2 ash');
  for (const bad of ['0', '2.5', '-2', 'two', '1000000']) {
    const list = `issue,word\n1,elm\n${bad},oak\n3,ash`;
    assert.equal(issues(list, WEEKLY), '1 elm,2 !,3 ash');
    assert.match(open(list, WEEKLY).warnings[0], /^Line 3 .* is not an issue’s number/);
    assert.equal(issues(list, {}), '1 elm,2 oak,3 ash');
  }
});

test('a row with a bad date keeps its number, whichever way the list runs', () => {
  for (const bad of ['', '3 May', '2027-02-30', '46447', '27-05-03', '3 jui 2027', 'soon']) {
    const rows = ['2027-02-01,elm', `${bad},oak`, '2027-02-15,ash'];
    for (const lines of [rows, rows.toReversed()]) {
      const list = `date,word\n${lines.join('\n')}`;
      assert.equal(issues(list, DATES), '1 elm,2 !,3 ash');
      assert.match(open(list, DATES).entries[1].fault!, /^Line 3 .*(is not a date|has no date)/);
    }
  }
  const oldestFirst = 'date,word\n2027-02-01,elm\n2027-02-08,oak';
  assert.equal(issues(oldestFirst.replace('\n', '\nx,fir\n'), DATES), '1 !,2 elm,3 oak');
  assert.equal(issues(`${oldestFirst}\n,fir`, DATES), '1 elm,2 oak,3 !');
  assert.equal(issues('date,word\n,fir\n2027-02-08,oak\n2027-02-01,elm', DATES), '1 elm,2 oak,3 !');
});

test('reads a date as spreadsheets write it', () => {
  for (const date of [
    ...['2027-03-23', '2027/3/23', '2027-03-23 00:00:00', '2027-03-23T23:30:00.000Z'],
    ...['23/03/2027', '23.3.27', '3/23/2027', '3/23/27 12:00 AM', '23-Mar-27', '23-mars-27'],
    ...['March 23rd, 2027', 'Tue, Mar 23, 2027', 'Tuesday 23 March 2027', '23/03/2027 08h00'],
    ...['mardi 23 mars 2027', 'mar. 23 mars 2027', 'Mar 23, 2027 at 8:00'],
  ]) {
    assert.deepEqual(datesOf(date), ['2027-03-23'], date);
  }
  assert.deepEqual(datesOf('1er août 2027'), ['2027-08-01']);
  assert.equal(issues('Datum;Wort\n25. März 2027;Ulme', { ...DATES, lang: 'de' }), '1 Ulme');
});

test('reads a whole year in each style of each locale', () => {
  const days = Array.from({ length: 53 }, (_, week) => parseDate('2028-01-04')! + 7 * week);
  for (const locale of 'en-GB en-US en-AU fr-FR fr-CA fr-CH es de it pt nl pl ru'.split(' ')) {
    for (const dateStyle of ['short', 'medium', 'long', 'full'] as const) {
      const { format } = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
      const cells = days.map((day) => format(dateOf(day)));
      assert.deepEqual(readDates(cells, undefined, locale.slice(0, 2)), { days }, cells[0]);
    }
  }
});

test('one date that can be read in only one order settles the rest', () => {
  assert.deepEqual(datesOf('13/05/2027', '06/05/2027'), ['2027-05-06', '2027-05-13']);
  assert.deepEqual(datesOf('05/06/2027', '05/13/2027'), ['2027-05-06', '2027-05-13']);
});

test('dates that read both ways are refused, even a run of days, but only if they are used', () => {
  const run = ['6/7/27', '6/8/27', '6/9/27'];
  assert.throws(
    () => datesOf(...run),
    /Line 2 .*“6\/7\/27” could have the day first.* year-month-day/,
  );
  assert.deepEqual(open(dated(...run)).warnings, [sentences.ignoredDates]);
});

test('refuses a list that cannot be scheduled or played, with the line and the remedy', () => {
  assert.throws(() => datesOf('13/05/2027', '05/14/2027'), /Line 2 .* day first, but line 3/);
  assert.throws(() => datesOf('2027-05-03', '3 May 2027'), /Line 3 .* also the date of line 2/);
  assert.throws(() => open('otter', DATES), { message: sentences.noDates });
  assert.throws(() => open('otter', { schedule: 'weekly' }), { message: sentences.needsFrom });
  assert.throws(() => open('x'.repeat(5000)), /“x{40}…” has 5,000 letters/);
  assert.throws(() => open('otter,mammal\nheron,bird'), /Line 1 .* Name the columns “word”/);
  assert.throws(() => open('Author,Bird,Clue\nSam,heron,It wades.'), /Name their column “word”/);
  assert.throws(() => open('hot dog\nice cream'), /Line 1 .* quotation marks round a phrase/);
});

test('a fault names the line and the entry', () => {
  const faultOf = (source) => open(source).entries[1].fault!;
  assert.match(faultOf('apple\n\na'), /^Line 3 .*“a” has 1 letter,/);
  assert.match(faultOf('apple\nłódka'), /^Line 2 .*“łódka” has “ł”.*word-lang/);
  assert.match(faultOf('apple\n林檎'), /^Line 2 .* only Latin, Greek and Cyrillic/);
  assert.match(faultOf('word,clue\napple,\n,A fruit'), /^Line 3 .* has no word/);
  assert.match(
    openList('pomme\nà', { alphabet: FRENCH }, french).warnings[0],
    /^Ligne\s2 .*1\slettre\s;/,
  );
  assert.equal(open(`fig\n${'4x\n'.repeat(203)}`).warnings.at(-1), '3 more lines have faults.');
});

test('what is left out or assumed is reported, and its row still plays', () => {
  for (const link of [
    'javascript:alert(1)',
    '//example.com',
    'https://',
    'me@example.com',
    'shop',
  ]) {
    const { entries, warnings } = open(`word,link\notter,${link}`);
    assert.deepEqual(entries, [{ number: 1, day: 0, word: 'otter' }]);
    assert.match(warnings.join(), /^Line 2 .* is not shown/);
  }
  const warningOf = (source) => open(source).warnings.join();
  assert.match(warningOf('Word,No,Trivia\notter,1,It holds hands.'), /^Column 3 .*“Trivia”/);
  assert.match(warningOf('Word,Notes\notter,check'), /^Column 2 .* may be private/);
  assert.match(warningOf('hot dog'), /“hot dog” is played as separate words/);
  assert.match(warningOf('Bird,Clue\nheron,It wades.'), /^Line 1 .* taken as a header/);
  assert.equal(warningOf('apple quince fig'), '');
});

test('a veiled list’s own schedule wins over any other, and a plain file’s does not', () => {
  const rows = ['elm', 'oak'].map((word) => ({ ...BLANK_ROW, word }));
  const list = { rows, schedule: 'weekly', from: isoDate(100) } as const;
  const hurried = { schedule: 'sequence', from: 1, firstIssue: 9 };
  for (const source of [veiledList(list), veil(toSavedFile(list, {}))]) {
    assert.deepEqual(open(source, hurried), open('elm, oak', WEEKLY));
  }
  assert.equal(open(veiledList({ ...list, firstIssue: 4 }), hurried).entries[0].number, 4);
  assert.equal(open(toSavedFile(list, {}), hurried).schedule, 'sequence');
  assert.equal(open(veil('elm, oak'), hurried).schedule, 'sequence');
});

test('a veiled list with dates and no schedule of its own goes by its dates', () => {
  const csv = `word,date\nelm,${isoDate(100)}\noak,${isoDate(130)}`;
  for (const schedule of [undefined, 'daily', 'weekly', 'sequence']) {
    const list = open(veil(csv), { schedule, from: 1, firstIssue: 4 });
    assert.equal(list.schedule, 'dates');
    assert.deepEqual(list.entries.at(-1), { number: 5, day: 130, word: 'oak' });
  }
  assert.equal(open(csv, { schedule: 'sequence' }).schedule, 'sequence');
});

test('guesses are folded for play, and what cannot be typed is skipped', () => {
  const guessesIn = (source) => readGuesses(source, { alphabet: alphabetOf('es')! }, sentences);
  assert.deepEqual(guessesIn('palabra\nAño\ncamión/S\nr2d2\naño'), ['año', 'camion']);
  assert.deepEqual(guessesIn('sol mar'), ['solmar', 'sol', 'mar']);
  assert.deepEqual(guessesIn('sol\n'.repeat(10_100)), ['sol']);
  assert.throws(() => guessesIn('ёлка'), { message: sentences.noGuesses });
});
