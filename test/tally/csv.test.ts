// The CSV that results.html gives.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csvOf, fileNameOf } from '../../demo/results/csv.js';

const ISSUES = [
  { day: 358, plays: 3, lost: 1, average: 3.5, distribution: { 0: 1, 7: 1 } },
  { day: 351, plays: 1, lost: 1, average: 0, distribution: {} },
];
const report = (choice, rows: any = ISSUES) => ({
  choice: { tally: '', lang: 'en', list: '', name: '', ...choice },
  rows,
});
const linesOf = (csv) => csv.slice(1).split('\r\n');

test('English has commas and points, and a day with no win has no average', () => {
  const csv = csvOf(report({ game: 'ladder' }), 'en');
  assert.equal(csv[0], '\ufeff');
  assert.deepEqual(linesOf(csv), [
    'Puzzle,Date,Plays,Solved,Not solved,Win rate (%),Average,' +
      'Score 0,Score 1,Score 2,Score 3,Score 4,Score 5 or more',
    'Five Ladder (en),2026-12-25,3,2,1,66.67,3.5,1,0,0,0,0,1',
    'Five Ladder (en),2026-12-18,1,0,1,0,,0,0,0,0,0,0',
  ]);
});

test('a list has its title, and each issue its number in place of a date', () => {
  const list = { list: '7f3a', name: 'Книга, “nº 1”' };
  const issue = { ...ISSUES[0], issue: 7 };
  const starts = (rows) =>
    linesOf(csvOf(report(list, rows), 'fr')).map((line) => line.split(';', 4).join(';'));
  assert.deepEqual(starts([issue]), ['Jeu;Numéro;Parties;Réussites', `${list.name};7;3;2`]);
  assert.deepEqual(starts([issue, ISSUES[1]]), [
    'Jeu;Numéro;Date;Parties',
    `${list.name};7;;3`,
    `${list.name};;2026-12-18;1`,
  ]);
});

test('French has semicolons and commas', () => {
  const [, row] = linesOf(csvOf(report({ game: 'ladder' }), 'fr'));
  assert.equal(row, 'Five Ladder (en);2026-12-25;3;2;1;66,67;3,5;1;0;0;0;0;1');
});

test('Five Squares has bands of points, and no losses', () => {
  const issues = [{ day: 0, plays: 3, lost: 0, average: 23, distribution: { 9: 1, 10: 1, 50: 1 } }];
  assert.deepEqual(linesOf(csvOf(report({ game: 'squares' }, issues), 'en')), [
    'Puzzle,Date,Plays,Average,' +
      'Score 0 to 9,Score 10 to 19,Score 20 to 29,Score 30 to 39,Score 40 to 49,Score 50',
    'Five Squares (en),2026-01-01,3,23,1,1,0,0,0,1',
  ]);
});

test('no title of a list becomes a formula, wherever a spreadsheet splits the line', () => {
  for (const list of ['=1+1', '+1', '-1', '@A1', ' =1', 'a;=1+1', 'a, "=1', '=1\u2028+1']) {
    for (const lang of ['en', 'fr'] as const) {
      const cells = linesOf(csvOf(report({ name: list }), lang))[1].split(/[,;]/);
      assert.deepEqual(
        cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell)),
        [],
        list,
      );
    }
  }
  assert.equal(fileNameOf(report({ list: '../l’été' }), 'en'), 'results--l-été.csv');
});
