import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { exemplarsOf } from '../../scripts/alphabets.js';
import { alphabetOf, WORD_LANGUAGES } from '../../src/languages/alphabets.js';
import { fitsPhone, LAYOUTS } from '../../src/languages/layouts.js';
import {
  capitals,
  ENGLISH,
  FRENCH,
  keyboardRows,
  lettersOf,
  readAnswer,
  withLetters,
  type Alphabet,
} from '../../src/languages/letters.js';
import { fold, isPlain } from '../../src/engine/fold.js';

const alphabet = (tag: string): Alphabet => alphabetOf(tag) ?? assert.fail(`no alphabet: ${tag}`);
const sorted = (letters: string): string => [...letters].sort().join('');

describe('the letters that are played', () => {
  const cases = [
    ['es', 'Año', 'año'],
    ['es-MX', 'pingüino CAMIÓN', 'pinguino camion'],
    ['es', 'Barça', 'barca'],
    ['de', 'GRÖẞE Café', 'größe cafe'],
    ['pl', 'Łódka', 'łódka'],
    ['da', 'Søren Æble på', 'søren æble på'],
    ['no', 'blåbær idé', 'blåbær ide'],
    ['pt_BR', 'coração', 'coracao'],
    ['it', 'whisky città', 'whisky citta'],
    ['tr', 'ISPARTA İzmir kâğıt', 'ısparta izmir kağıt'],
    ['ro', 'ştiinţă', 'știință'],
    ['cs', 'Příliš', 'příliš'],
    ['vi', 'Việt được', 'viêt đươc'],
    ['yo', 'Ọ̀ṣun ńlá', 'ọṣun nla'],
    ['el', 'ΟΔΟΣ λόγος ΐ', 'οδοσ λογοσ ι'],
    ['grc', 'ᾠδῇ', 'ωδη'],
    ['ru', 'Ёлка йод за́мок', 'елка йод замок'],
    ['be', 'ёсць воўк', 'ёсць воўк'],
    ['uk', 'Їжак ґанок', 'їжак ґанок'],
    ['sr-Latn', 'Džep ćup', 'džep ćup'],
    ['ky', 'вагон', 'вагон'],
  ];
  for (const [tag, text, played] of cases) {
    it(`are ${played} for ${text} in ${tag}, composed or not`, () => {
      assert.equal(lettersOf(text, alphabet(tag)), played);
      assert.equal(lettersOf(text.normalize('NFD'), alphabet(tag)), played);
      assert.ok('answer' in readAnswer(text.split(' ')[0], alphabet(tag)));
    });
  }

  it('are in English and French those of the built-in words, for every character', () => {
    for (let code = 0; code < 0x3000; code++) {
      const text = `a${String.fromCodePoint(code)}`;
      for (const played of [lettersOf(text, ENGLISH), lettersOf(text, FRENCH)]) {
        if (isPlain(played) || isPlain(fold(text))) assert.equal(played, fold(text));
      }
    }
  });

  it('have capitals that follow the language', () => {
    assert.equal(capitals('größe', 'de'), 'GRÖẞE');
    assert.equal(capitals('ıi', 'tr'), 'Iİ');
    assert.equal(capitals('i', 'not a tag'), 'I');
    assert.equal(capitals('λόγος', 'el'), 'ΛΟΓΟΣ');
  });
});

describe('every language', () => {
  const all = WORD_LANGUAGES.map(alphabet);

  it('is found by its own tag', () => {
    assert.ok(all.length > 200);
    assert.deepEqual(
      all.map(({ lang }) => lang),
      WORD_LANGUAGES,
    );
  });

  it('has each letter once on a keyboard that fits a phone', () => {
    for (const { lang, letters, rows } of all) {
      assert.equal(sorted(rows.join('')), sorted([...new Set(letters)].join('')), lang);
      assert.ok(fitsPhone(rows) && rows.every(Boolean), lang);
    }
  });

  it('gets each letter back from its capital, and from its decomposed form', () => {
    for (const each of all) {
      const shown = capitals(each.letters, each.lang);
      assert.equal(shown.length, each.letters.length, each.lang);
      assert.equal(lettersOf(shown, each), each.letters, each.lang);
      assert.equal(lettersOf(shown.normalize('NFD'), each), each.letters, each.lang);
    }
  });

  it('plays each character that CLDR gives it', () => {
    for (const each of all.filter(({ lang }) => lang !== 'grc')) {
      for (const character of exemplarsOf(each.lang).own) {
        assert.ok('answer' in readAnswer(character.repeat(2), each), `${each.lang} ${character}`);
      }
    }
  });
});

describe('a language tag', () => {
  it('gives the built-in alphabets for English and French', () => {
    assert.deepEqual([alphabetOf('en-GB'), alphabetOf('FR-ca')], [ENGLISH, FRENCH]);
  });

  it('chooses the script', () => {
    const tags = ['sr', 'sr-Cyrl-RS', 'sr-Latn-RS', 'sr-ME', 'uz-Cyrl', 'nb-NO', 'tl'];
    const found = ['sr', 'sr', 'sr-Latn', 'sr-Latn', 'uz-Cyrl', 'nb', 'fil'];
    assert.deepEqual(
      tags.map((tag) => alphabet(tag).lang),
      found,
    );
  });

  it('borrows its script’s alphabet when the language has none', () => {
    assert.deepEqual(alphabetOf('sm'), { ...ENGLISH, lang: 'sm' });
    assert.deepEqual(alphabetOf('ja-Latn'), { ...ENGLISH, lang: 'ja-Latn' });
    assert.equal(alphabet('udm').letters, alphabet('ru').letters);
  });

  it('gives nothing for another script, or for a mistake', () => {
    for (const tag of ['ja', 'ar', 'hi', 'az-Arab', '', 'xx', 'Spanish', 'es es', 'constructor']) {
      assert.equal(alphabetOf(tag), undefined, tag);
    }
  });
});

describe('an answer', () => {
  const read = (text: string, tag = 'en') => readAnswer(text, alphabet(tag));

  it('keeps its spaces, hyphens and apostrophes apart from its letters', () => {
    assert.deepEqual(read("O'Brien"), { answer: 'obrien', gaps: { 1: "'" } });
    assert.deepEqual(read(' ice\u00a0 cream '), { answer: 'icecream', gaps: { 3: ' ' } });
    assert.deepEqual(read('rock ’n’ roll'), { answer: 'rocknroll', gaps: { 4: ' ’', 5: '’ ' } });
    assert.deepEqual(read('sœur-ci', 'fr'), { answer: 'soeurci', gaps: { 5: '-' } });
    assert.deepEqual(read('ĳs-co', 'nl'), { answer: 'ijsco', gaps: { 3: '-' } });
    assert.deepEqual(read('мʼята', 'uk'), { answer: 'мята', gaps: { 1: 'ʼ' } });
    assert.deepEqual(read('soft\u00adly'), { answer: 'softly', gaps: {} });
  });

  it('has 2 to 15 letters', () => {
    assert.deepEqual(read(' - '), { problem: 'empty' });
    assert.deepEqual(read('a'), { problem: 'length', length: 1 });
    assert.deepEqual(read('a'.repeat(16)), { problem: 'length', length: 16 });
    assert.ok('answer' in read('ox') && 'answer' in read('aaaaa aaaaa aaaaa'));
  });

  it('is refused by the letter that cannot be played', () => {
    assert.deepEqual(read('größe'), { problem: 'letter', letter: 'ß' });
    assert.deepEqual(read('йод'), { problem: 'letter', letter: 'й' });
    assert.deepEqual(read('r2d2'), { problem: 'letter', letter: '2' });
    assert.deepEqual(read('한글'), { problem: 'script', letter: '한' });
    assert.deepEqual(read('שלום'), { problem: 'script', letter: 'ש' });
  });
});

describe('the alphabet attribute', () => {
  it('replaces the letters, in the rows that it gives', () => {
    const own = withLetters(ENGLISH, 'ABC  n\u0303a, Σ');
    assert.deepEqual(own, { lang: 'en', letters: 'abcñσ', rows: ['abc', 'ñ', 'σ'] });
    assert.equal(lettersOf('Ñá', own), 'ña');
  });

  it('is dealt into rows that fit when its own do not', () => {
    const rows = ['abcdefghij', 'klmnopqrst', 'uvwxyz'];
    assert.deepEqual(withLetters(ENGLISH, ENGLISH.letters).rows, rows);
    assert.deepEqual(withLetters(ENGLISH, [...ENGLISH.letters].join(' ')).rows, rows);
  });

  it('changes nothing when it has no letter', () => {
    assert.equal(withLetters(FRENCH, ' 12 '), FRENCH);
  });
});

it('a player’s layout holds only where it has the right letters', () => {
  assert.equal(keyboardRows(alphabet('it'), 'azerty'), LAYOUTS.azerty);
  assert.deepEqual(keyboardRows(alphabet('es'), 'azerty'), alphabet('es').rows);
});
