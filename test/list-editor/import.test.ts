// Texts, files and workbooks on their way into the editor: what it asks, and the rows that result.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { alphabetOf } from '../../src/languages/alphabets.js';
import { nextQuestion, withAnswers } from '../../src/list-editor/import-questions.js';
import { readSource, sourceOfFile } from '../../src/list-editor/import-source.js';
import { faultsOf, faultTexts } from '../../src/list-editor/faults.js';
import { sentencesIn } from '../../src/list-editor/wording.js';
import { list, row, workbook, type TestSheet } from './support.js';

const strings = sentencesIn('en');

/** Opens a file, and answers each question with the next of `presses`, which must all be used. */
async function open(
  content: string | Uint8Array,
  { name = 'list.csv', lang = 'en', presses = [] as string[], ownWords = 0 } = {},
) {
  const alphabet = alphabetOf(lang)!;
  const source = await sourceOfFile(new File([content], name), alphabet, 'en');
  if (typeof source === 'string') throw new Error(source);
  let answers = {};
  const asked = [];
  for (const press of [...presses, undefined]) {
    const reading = readSource(source, alphabet, answers);
    const question = nextQuestion(source, answers, reading, ownWords, strings);
    if (press === undefined) {
      assert.equal(question?.text, undefined);
      return { ...reading, asked, words: reading.rows.map(({ word }) => word) };
    }
    const choice = question?.choices.find(({ label }) => label.includes(press));
    assert.ok(choice, `“${press}” is not offered by ${JSON.stringify(question)}`);
    asked.push({ text: question.text, place: question.choices.indexOf(choice) });
    answers = withAnswers(answers, choice.answers);
  }
}

const openSheets = (sheets: Record<string, TestSheet>, options = {}) =>
  open(workbook(sheets), { name: 'list.xlsx', ...options });

const openSheet = (rows: TestSheet['rows'], options = {}) =>
  openSheets({ Words: { rows } }, options);

const FRUIT = { rows: [['word'], ['pear'], ['plum']] };

test('a workbook’s numbers, times and dates read as the sheet shows them', async () => {
  const shown = {
    '20%': { value: 0.2, format: '0%' },
    '00731': { value: 731, format: '00000' },
    '£4.50': { value: 4.5, format: '"£"0.00' },
    '18:00': { value: 0.75, format: 'hh:mm' },
    '8 January': { value: 46395, format: 'd mmmm' },
    '0.3': { value: 0.1 + 0.2 },
  };
  const cells = Object.values(shown).map((cell) => ['pear', cell]);
  const { rows } = await openSheet([['word', 'clue'], ...cells]);
  assert.deepEqual(
    rows.map(({ clue }) => clue),
    Object.keys(shown),
  );
});

test('a workbook’s dates raise no question in any format, and in either calendar', async () => {
  for (const format of ['mm/dd/yy', 'dd/mm/yyyy', 'd-mmm', 'dddd, mmmm d, yyyy hh:mm']) {
    for (const from1904 of [false, true]) {
      const date = { value: 46395 - (from1904 ? 1462 : 0), format };
      const rows = [
        ['date', 'word'],
        [date, 'pear'],
      ];
      const opened = await open(workbook({ Words: { rows } }, { from1904 }), { name: 'a.xlsx' });
      assert.deepEqual(opened.rows, [row('pear', { date: '2027-01-08' })], format);
    }
  }
});

test('a link cell gives its address, and a linked word or clue keeps its text', async () => {
  const link = 'https://example.com/pear?a=1&b=2';
  const { rows } = await openSheet([
    ['word', 'clue', 'link'],
    [
      { value: 'pear', link },
      { value: 'See here', link },
      { value: 'The shop', link },
    ],
    ['plum', '', { value: 'The shop', formula: `HYPERLINK("${link}","The shop")` }],
    ['fig', '', 'example.com'],
  ]);
  assert.deepEqual(rows, [
    row('pear', { clue: 'See here', link }),
    row('plum', { link }),
    row('fig', { link: 'https://example.com' }),
  ]);
});

test('an error, or a formula without a value, keeps its row and is named as a fault', async () => {
  const error = { value: '#REF!', isError: true, formula: 'Z9' };
  const { rows } = await openSheet([['word'], ['pear'], [error], [{ formula: 'Z8' }], ['plum']]);
  const faults = faultsOf(list('weekly', rows), alphabetOf('en')!);
  const named = rows.map((each, index) => faultTexts(each, faults[index], strings).word);
  assert.deepEqual(
    named.map((text) => text?.split(' ')[0]),
    [undefined, '“#REF!”', '“=Z8”', undefined],
  );
});

test('cells that became true and false are asked about, the words’ language first', async () => {
  const rows = [['word'], ['klar'], [{ value: true }], [{ value: false }]];
  const { words, asked } = await openSheet(rows, { lang: 'de', presses: ['WAHR'] });
  assert.deepEqual([words, asked[0].place], [['klar', 'WAHR', 'FALSCH'], 0]);
  assert.deepEqual((await openSheet(rows, { presses: ['VRAI'] })).words, ['klar', 'VRAI', 'FAUX']);
});

test('tick boxes in a column that is left out raise no second question', async () => {
  const rows = [
    ['word', 'Sent'],
    ['pear', { value: true }],
  ];
  assert.deepEqual((await openSheet(rows, { presses: ['A header', 'Leave out'] })).rows, [
    row('pear'),
  ]);
});

test('the list is the first sheet that is visible and has cells, whatever the others hold', async () => {
  const wide = { rows: [Array.from({ length: 400 }, (_, value) => ({ value }))] };
  const Old = { rows: [['word'], ['stale']], isHidden: true };
  const { words } = await openSheets({ Old, Chart: {}, Blank: { rows: [['']] }, FRUIT, wide });
  assert.deepEqual(words, ['pear', 'plum']);
});

test('a first sheet that may be a cover is asked about', async () => {
  const Cover = { rows: [['Puzzles for the spring term']] };
  const { words } = await openSheets({ Cover, FRUIT }, { presses: ['FRUIT'] });
  assert.deepEqual(words, ['pear', 'plum']);
});

test('hidden rows and columns are asked about', async () => {
  const rows = [
    ['word', 'clue'],
    ['pear', 'Mine'],
    ['plum', 'Mine too'],
  ];
  const sheets = { Words: { rows, hiddenRow: 2, hiddenColumn: 2 } };
  assert.deepEqual((await openSheets(sheets, { presses: ['Leave'] })).rows, [row('plum')]);
  assert.deepEqual((await openSheets(sheets, { presses: ['Include'] })).words, ['pear', 'plum']);
});

test('a workbook that cannot be read is refused with its cause', async () => {
  const whole = workbook({ FRUIT });
  for (const bytes of [whole.slice(0, 200), Buffer.from('word\npear'), new Uint8Array()]) {
    await assert.rejects(open(bytes, { name: 'a.xlsx' }), { message: 'notWorkbook' });
  }
  const huge = workbook({ Words: { rows: [['a'.repeat(41_000_000)]] } });
  await assert.rejects(open(huge, { name: 'a.xlsx' }), { message: 'largeWorkbook' });
  assert.equal((await openSheet([['']])).refusal, 'empty');
});

test('one press settles an encoding, and the language’s own comes first', async () => {
  const files = {
    de: ['Wort;Hinweis\r\nF\xfc\xdfe;Zum Gehen', 'Füße'],
    pl: ['s\xb3owo;podpowied\x9f\r\n\x9fle;Nie dobrze', 'źle'],
    ru: ['\xf1\xeb\xee\xe2\xee\r\n\xe4\xee\xec', 'дом'],
  };
  for (const [lang, [bytes, word]] of Object.entries(files)) {
    const { words, asked } = await open(Buffer.from(bytes, 'latin1'), { lang, presses: [word] });
    assert.deepEqual([words, asked[0].place], [[word], 0]);
  }
});

test('dates that read both ways are asked about', async () => {
  const second = async (press: string) =>
    (await open('date,word\n04/01/2027,pear\n04/02/2027,plum', { presses: [press] })).rows[1].date;
  assert.deepEqual([await second('Day'), await second('Month')], ['2027-02-04', '2027-04-02']);
});

test('texts without a header are clues, and dates count under any heading', async () => {
  const wanted = [row('pear', { date: '2027-02-05', clue: 'It ripens off the tree' })];
  const line = '2027-02-05\tpear\tIt ripens off the tree';
  const { rows, columns } = await open(line);
  assert.deepEqual([rows, columns.map(({ use }) => use)], [wanted, ['date', 'word', 'clue']]);
  assert.deepEqual((await open(`Friday\tWord\tClue\n${line}`)).rows, wanted);
});

test('notes, and a column that would be left out, are asked about', async () => {
  const rowsAfter = async (heading: string, press: string) =>
    (await open(`Word,${heading}\npear,check with Legal`, { presses: [press] })).rows;
  assert.deepEqual(await rowsAfter('Notes', 'Leave out'), [row('pear')]);
  assert.deepEqual(await rowsAfter('Notes', 'Show'), [
    row('pear', { definition: 'check with Legal' }),
  ]);
  assert.deepEqual(await rowsAfter('Teaser', 'Leave out'), [row('pear')]);
  assert.deepEqual(await rowsAfter('Teaser', 'Clue'), [row('pear', { clue: 'check with Legal' })]);
});

test('a first row that may be a header is asked about', async () => {
  const wordsAfter = async (press: string) =>
    (await open('Fruit\npear\nplum', { presses: [press] })).words;
  assert.deepEqual(await wordsAfter('A header'), ['pear', 'plum']);
  assert.deepEqual(await wordsAfter('A word'), ['Fruit', 'pear', 'plum']);
});

test('several columns that may be words are asked about, and all of them can be', async () => {
  const text = 'pear,tiger\nplum,zebra';
  assert.equal((await open(text, { presses: ['All'] })).words.join(), 'pear,tiger,plum,zebra');
  assert.deepEqual((await open(text, { presses: ['Column 2'] })).words, ['tiger', 'zebra']);
});

test('spaces may part words, or belong to phrases', async () => {
  const wordsAfter = async (press: string) =>
    (await open('hot dog\napple pie', { presses: [press] })).words;
  assert.deepEqual(await wordsAfter('One phrase'), ['hot dog', 'apple pie']);
  assert.deepEqual(await wordsAfter('Several'), ['hot', 'dog', 'apple', 'pie']);
});

test('words, names and phrases come in whole, in any language, with their issues', async () => {
  const text = 'palabra,issue\nsueño,4\nbuenas noches,9\nD’Artagnan,';
  const { rows } = await open(text, { lang: 'es' });
  const wanted = [
    row('sueño', { issue: '4' }),
    row('buenas noches', { issue: '9' }),
    row('D’Artagnan'),
  ];
  assert.deepEqual(rows, wanted);
  assert.deepEqual(faultsOf(list('weekly', rows), alphabetOf('es')!), [{}, {}, {}]);
});

test('a file always asks where it goes in a list that has words', async () => {
  const { asked } = await open('word\npear', { ownWords: 3, presses: ['Replace'] });
  assert.equal(asked[0].text, 'This file has 1 row, and your list has 3 already.');
});
