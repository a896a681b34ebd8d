// The code of a `?play=` link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { COLOURS } from '../../src/links/parameters.js';
import { LIMITS, LONGEST_LINK, playCode, playLink, readPlayCode } from '../../src/links/play.js';

const FOLDER = 'https://someone.github.io/five-letters/';
const PALETTE = Object.fromEntries(
  COLOURS.map((name, index) => [`fl-${name}`, `#0000${index.toString(16).padStart(2, '0')}`]),
);
const ORCHARD = { word: 'quince', issue: '7', name: 'The Orchard', 'list-id': 'orchard' };

const textOf = (length: number, min = 0, max = 0xffff) =>
  fc
    .array(fc.integer({ min, max }), { minLength: length, maxLength: length })
    .map((units) => String.fromCharCode(...units));

test('a code that has been sent means the same for ever', () => {
  const code =
    '109m3ugwUZCSqeEJ0mlvYGqlQjGfsBheXcV5hQaGGKi10QjWeDzmWktx1HJg0oJ2zTYRic6CR3eI2jeKg4QLZtw7YH1MpO72wUlBCRP5i3rs6eO5ShDUbuyu8LVzBWaPLtof4Lk6rOZ0FtVGyo8u1jV37tS8QlmEwbtQfTBjVKCa9QDQFm9GVWYtJBtqBBst73roai1LB2QDKi0TvJb1lYOBNAI7LbaMtHBeSmYSZu9x1Hwf1yjeTNsy1E2Ns1P2IYWRZOuO6e7vZgFHN1L6peOW5o7SuumYb5JBZxS9MFb9LsdwelcSk39lnJ79cPm4hTNmMXzoqdJDKRlJUcremd4DJmNlImx09nzb';
  assert.deepEqual(readPlayCode(code), {
    ...ORCHARD,
    ...PALETTE,
    word: 'яблоко',
    clue: '«Ice» 語彙🍎',
    definition: '語🍎彙',
    'home-url': 'https://orchard.example/',
    'won-text': 'Bravo',
    'won-link': 'https://orchard.example/prize',
    lang: 'en',
    'word-lang': 'ru',
    alphabet: 'яблок',
    guesses: 'any',
    'guesses-src': 'g.txt',
    clues: 'asked',
    theme: 'dark',
    count: '',
    'share-url': 'https://orchard.example/7',
  });
});

test('any text comes back as it was, from letters and digits alone', () => {
  const text = fc
    .integer({ min: 1, max: 300 })
    .chain((length) =>
      fc.oneof(textOf(length), textOf(length, 0, 300), textOf(length, 0x380, 0x47f)),
    );
  const property = fc.property(fc.record({ word: text, clue: text }), (attributes) => {
    const code = playCode(attributes);
    assert.match(code, /^[\da-z]+$/i);
    assert.deepEqual(readPlayCode(code), { ...attributes });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a link names the folder, hides the word and holds nothing of any other issue', () => {
  const link = playLink(FOLDER.slice(0, -1), { ...ORCHARD, words: 'lemon', tally: FOLDER });
  assert.equal(link, `${FOLDER}?play=${playCode(ORCHARD)}`);
  assert.doesNotMatch(link, /quince|orchard/i);
});

for (const [name, word, clue] of [
  ['The Orchard', 'quince', 'Hard and sour when it is raw, and best as a jelly or a paste'],
  ['Фруктовый сад', 'яблоко', 'Падает недалеко от «яблони» — так говорит старая пословица!!'],
  ['Ο Οπωρώνας', 'κυδώνι', 'Σκληρό και ξινό όταν είναι ωμό, γίνεται όμως υπέροχο γλυκό!!'],
]) {
  test(`${name}: with a 60-character clue, colours and a home, a link is under 400`, () => {
    assert.equal(clue.length, 60);
    const rest = { issue: '520', lang: 'en', 'home-url': 'https://orchard.example.com/puzzles/' };
    assert.ok(playLink(FOLDER, { ...ORCHARD, ...PALETTE, ...rest, name, word, clue }).length < 400);
  });
}

test('with every field at its limit, in any script, a link is short enough for a mailer', () => {
  const fields = Object.entries(LIMITS).map(([name, limit]) => [
    name,
    /url|link|id/.test(name) ? textOf(limit, 33, 126) : textOf(limit),
  ]);
  const rest = { issue: '999999', lang: 'pt-BR', 'word-lang': 'sr-Latn', guesses: 'any' };
  const more = { clues: 'shown', theme: 'light', count: '' };
  const property = fc.property(fc.record(Object.fromEntries(fields)), (texts) => {
    const link = playLink(FOLDER, { ...texts, ...rest, ...more, ...PALETTE });
    assert.ok(link.length < LONGEST_LINK, `${link.length}`);
  });
  fc.assert(property, { seed: 2, numRuns: 20 });
});

test('what follows a code is ignored, and so is a line break in it', () => {
  const code = playCode(ORCHARD);
  for (const after of ['.', ')', '?utm_source=mail', 'Sent', '-', '%22', '1'])
    assert.deepEqual(readPlayCode(code + after), ORCHARD);
  assert.deepEqual(readPlayCode(`${code.slice(0, 20)}\r\n ${code.slice(20)}`), ORCHARD);
});

test('a code that is cut or altered anywhere, or that has no word, is damaged', () => {
  const code = playCode(ORCHARD);
  for (let at = 0; at < code.length; at++) {
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    const others = [...'0aZ-'].filter((other) => other !== code[at]);
    for (const text of [before, before + after, ...others.map((other) => before + other + after)])
      assert.equal(readPlayCode(text), undefined, text);
  }
  assert.equal(readPlayCode(code.toLowerCase()), undefined);
  assert.equal(readPlayCode(playCode({ name: 'The Orchard' })), undefined);
});
