// Bringing words into the table. The spreadsheets' files here are imitations.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import en from '../../src/list-editor/en.js';
import { guessLayout } from '../../src/list-editor/guess-layout.js';
import { applyLayout } from '../../src/list-editor/layout.js';
import { sheetOfText, sheetsOfFile, type Sheet } from '../../src/list-editor/sheets.js';
import { veil } from '../../src/engine/veil.js';
import { manyWords, row, workbook } from '../builder/support.js';

function readSheet(sheet: Sheet) {
  const layout = guessLayout(sheet);
  const reading = applyLayout(sheet, layout);
  return { ...reading, sheet, layout, asks: layout.doubt ?? reading.question };
}

const read = (text: string) => readSheet(sheetOfText(text, en));
const open = (name: string, bytes: Uint8Array) => sheetsOfFile(new File([bytes], name), en);
const wordsIn = ({ rows }: { rows: { word: string }[] }) => rows.map(({ word }) => word).join('/');

const ROWS = [
  row('école', { date: '2027-01-08', clue: 'On y lit, écrit; compte.' }),
  row('maple', { date: '2027-01-15', clue: 'A "sweet" tree.' }),
];
const csv = (header: string, sign: string, one: string, other: string) =>
  [
    header.replaceAll(',', sign),
    [one, 'école', '"On y lit, écrit; compte."'].join(sign),
    [other, 'maple', '"A ""sweet"" tree."'].join(sign),
  ].join('\r\n');
const english = (one: string, other: string, sign = ',') => csv('Date,Word,Clue', sign, one, other);
const french = (sign: string) => csv('Date,Mot,Indice', sign, '08/01/2027', '15/01/2027');

const FILES = {
  'Excel in English.csv': Buffer.from(`\ufeff${english('1/8/2027', '1/15/2027')}\r\n,,\r\n`),
  'Excel in French.csv': Buffer.from(`${french(';')}\r\n;;\r\n`, 'latin1'),
  'Excel as Unicode.txt': Buffer.from(
    `\ufeff${english('08-Jan-27', '15-Jan-27', '\t')}`,
    'utf16le',
  ),
  'Numbers in English.csv': Buffer.from(`Table 1\r\n${english('8 Jan 2027', '15 Jan 2027')}`),
  'Numbers in French.csv': Buffer.from(`Tableau 1\r\n${french(';')}`.normalize('NFD')),
  'Google Sheets in English.csv': Buffer.from(english('"January 8, 2027"', '"January 15, 2027"')),
  'Google Sheets in French.csv': Buffer.from(french(',')),
  'Excel.xlsx': workbook({
    Empty: [],
    Words: [
      ['Date', 'Word', 'Clue'],
      [{ serial: 46395 }, 'école', ROWS[0].clue],
      [{ serial: 46402 }, 'maple', ROWS[1].clue],
    ],
  }),
};

for (const [name, bytes] of Object.entries(FILES)) {
  test(`${name} gives the same rows, and no question`, async () => {
    const { rows, asks } = readSheet((await open(name, bytes))[0]);
    assert.deepEqual([rows, asks], [ROWS, undefined]);
  });
}

test('words are taken however they are typed', () => {
  const ways = [
    'apple\nlemon\n\nmango\n',
    'apple lemon mango',
    'apple lemon mango \n',
    'apple, lemon, mango',
    '1. apple\n2. lemon\n3. mango',
    'Word\napple\nlemon\nmango',
    'Issue,Word\n#1,apple\n#2,lemon\n3,mango',
    'Fruit,Definition\napple,A fruit.\nlemon,Sour.\nmango,Sweet.',
    'Question,Answer\nWhich is red?,apple\nWhich is sour?,lemon\nWhich is sweet?,mango',
    veil('apple\nlemon\nmango'),
  ];
  assert.equal(wordsIn(read('apple pear\nfig plum')), 'apple/pear/fig/plum');
  assert.equal(wordsIn(read('apple\nice cream\nfig')), 'apple/ice cream/fig');
  for (const text of ways) {
    assert.deepEqual(
      [wordsIn(read(text)), read(text).asks],
      ['apple/lemon/mango', undefined],
      text,
    );
  }
});

test('a typed definition keeps its commas, and a pasted one its quotation marks', () => {
  assert.deepEqual(read('apple, A round, red fruit.\nlemon, Sour.\npear').rows, [
    row('apple', { definition: 'A round, red fruit.' }),
    row('lemon', { definition: 'Sour.' }),
    row('pear'),
  ]);
  assert.deepEqual(read('word\tclue\napple\t"Big" city fruit\nlemon\tSour.').rows, [
    row('apple', { clue: '"Big" city fruit' }),
    row('lemon', { clue: 'Sour.' }),
  ]);
});

test('a first row that may be a header is asked about', () => {
  const { sheet, asks } = read('Fruit\napple\nlemon');
  assert.equal(asks, 'header');
  assert.equal(wordsIn(applyLayout(sheet, guessLayout(sheet, 0))), 'apple/lemon');
  assert.equal(wordsIn(applyLayout(sheet, guessLayout(sheet, -1))), 'Fruit/apple/lemon');
});

test('several columns that may be words are asked about, and all of them can be', () => {
  const weekdays = read('Monday,apple,A round fruit.\nTuesday,lemon,A sour fruit.');
  assert.deepEqual([weekdays.asks, wordsIn(weekdays)], ['columns', 'apple/lemon']);
  const { sheet, asks } = read('apple,fruit,easy\ntiger,animal,hard');
  const all = applyLayout(sheet, { header: -1, uses: ['word', 'word', 'word'] });
  assert.deepEqual([asks, wordsIn(all)], ['columns', 'apple/fruit/easy/tiger/animal/hard']);
});

test('dates that read both ways are asked about', () => {
  const { sheet, layout, asks } = read('Date,Word\n01/03/2027,apple\n02/03/2027,lemon');
  const second = (order: 'day-first' | 'month-first') =>
    applyLayout(sheet, { ...layout, order }).rows[1].date;
  assert.deepEqual(
    [asks, second('day-first'), second('month-first')],
    ['order', '2027-03-02', '2027-02-03'],
  );
});

test('a date that cannot be read stays in its cell, and a header alone gives no word', () => {
  assert.deepEqual(read('word,date\napple,46395').rows, [row('apple', { date: '46395' })]);
  assert.equal(read('word,date,clue').asks, 'noWords');
});

test('whatever is left out is counted, and a row with a fault is kept', () => {
  const reading = read(
    'My word list\n\n# To do\nWord,Author,Clue\napple,Jo,Red.\n,Al,Sour.\nf1g,,',
  );
  assert.deepEqual(
    [wordsIn(reading), reading.unusedColumns, reading.skippedLines],
    ['apple//f1g', [1], 2],
  );
});

test('a file that cannot be used is refused with its cause', async () => {
  const refusals: [string, Uint8Array, string][] = [
    ['a.csv', Buffer.from(' \n'), en.list.empty],
    ['a.csv', Buffer.alloc(2_000_000, 'apple\n'), en.list.tooLarge],
    ['a.csv', Buffer.from('apple\n'.repeat(11_000)), en.list.tooMany],
    ['a.csv', Buffer.from('<html><body>'), en.import.webPage],
    ['a.csv', Buffer.from('apple,A.\nlemon,"Sour\nfig,B.'), en.import.quote(2, 'lemon,"Sour')],
    ['a.pdf', Buffer.from('%PDF-1.7'), en.import.notWorkbook],
    ['a.numbers', Buffer.from('PK\x03\x04'), en.import.notWorkbook],
    ['a.xlsx', workbook({ One: [['a'.repeat(21_000_000)]] }), en.list.tooLarge],
  ];
  for (const [name, bytes, message] of refusals)
    await assert.rejects(open(name, bytes), { message });
});

test('a workbook gives each of its sheets', async () => {
  const long = manyWords(2000).map((word) => [word, `A clue for the word ${word}.`]);
  const sheets = await open('a.xlsx', workbook({ Notes: [['Ideas']], Words: long }));
  assert.deepEqual(
    sheets.map(({ name, cells }) => `${name} ${cells.length}`),
    ['Notes 1', 'Words 2000'],
  );
});
