// What the PHP works out for itself must be what the element's own code gives.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { isoDate } from '../../src/engine/calendar.js';
import { veil } from '../../src/engine/veil.js';
import { alphabetOf, WORD_LANGUAGES } from '../../src/languages/alphabets.js';
import { capitals, readAnswer } from '../../src/languages/letters.js';
import { linkOf } from '../../src/lists/check.js';
import { BLANK_ROW, SCHEDULES } from '../../src/lists/model.js';
import { issueNumbers, openingDays } from '../../src/lists/schedule.js';
import { php, resetSite } from './site.js';

const WORDS = [
  ...['a', 'ab', 'a'.repeat(15), 'a'.repeat(16), 'œ'.repeat(8), 'h0ney', '', ' - ', 'fig!', '日本'],
  ...['O’Brien', 'ice cream', 'col·lecció', 'soft\u00adly', 'Cœur', 'AÑO', 'Größe', 'łódka'],
  ...['Søren', 'IŞIK', 'İzmir', 'țară', 'Việt', 'Ёлка', 'книга', 'ΛΌΓΟΣ', 'λόγος', 'мʼята'],
];

describe('the server', () => {
  before(() => resetSite());

  it('reads a word as the element does, in every language', () => {
    const cases = WORD_LANGUAGES.flatMap((lang) => {
      const own = alphabetOf(lang)!.letters.match(/.{1,9}/g)!;
      const words = [...WORDS, ...own, ...own.map((word) => capitals(word, lang).normalize())];
      return words.map((word) => [word, lang]);
    });
    const answers = php(
      'return array_map(fn ($c) => FiveLetters\\Letters::of(...$c), $input);',
      cases,
    );
    cases.forEach(([word, lang], index) => {
      const read = readAnswer(word, alphabetOf(lang)!);
      assert.equal(answers[index], 'answer' in read ? read.answer : null, `${word} in ${lang}`);
    });
  });

  it('veils a text, and takes a link, as the element does', () => {
    assert.deepEqual(
      php("return array_map('FiveLetters\\Veil::over', $input);", WORDS.filter(Boolean)),
      WORDS.filter(Boolean).map(veil),
    );
    const links = [
      ...['https://example.com', 'HTTP://example.com:80/a?b#c', 'example.com/shop', 'été.example'],
      ...[
        'javascript:alert(1)',
        'https://',
        'https://a b',
        'shop',
        'ftp://example.com',
        'http://[',
      ],
    ];
    assert.deepEqual(
      php("return array_map('FiveLetters\\Attributes::link', $input);", links),
      links.map((link) => linkOf(link) ?? null),
    );
  });

  it('numbers and dates the rows as the list editor does', () => {
    const cells = [{ date: '2027-03-05' }, { issue: '9', date: '2027-02-30' }, { issue: '0' }, {}];
    for (const schedule of SCHEDULES) {
      // Only a pin writes a number in a daily list, and the table does not show it.
      const unnumbered = schedule === 'daily' && { issue: '' };
      const rows = cells.map((row) => ({ ...BLANK_ROW, word: 'fig', ...row, ...unnumbered }));
      const list = { rows, schedule, from: '2027-02-28', firstIssue: 4 };
      const code = 'return (new FiveLetters\\Puzzle(new WP_Post((object) []), $input))->issues();';
      const issues = php(code, JSON.stringify({ list }));
      assert.deepEqual(
        issues.map(({ issue }) => issue),
        issueNumbers(list),
      );
      assert.deepEqual(
        issues.map(({ date }) => date),
        openingDays(list).map((day) => (day === undefined ? '' : isoDate(day))),
      );
    }
  });
});
