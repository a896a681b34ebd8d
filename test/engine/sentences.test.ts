// A language's data files are checked against English as they are compiled.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileEntry, modulesOf } from '../../scripts/generate/sentences.js';
import { dateOf } from '../../src/engine/calendar.js';
import { SENTENCES as common } from '../../src/generated/sentences/common.js';
import { SENTENCES as guess } from '../../src/generated/sentences/guess.js';
import { dateInWords } from '../../src/languages/strings.js';

const ENGLISH = { hello: 'Hello {name}', keys: { enter: 'Enter' }, days: ['Sun', 'Mon'] };

for (const [change, fault] of [
  [{ keys: {} }, 'top.keys.enter is missing'],
  [{ bye: 'Adiós' }, 'top.bye is not a name that English has'],
  [{ hello: 'Hola {nombre}' }, 'top.hello uses {nombre}'],
  [{ hello: 'Hola {name' }, 'top.hello cannot be read'],
  [{ hello: '{name, plural, one {Hola}}' }, 'top.hello cannot be read: “other” is missing'],
  [{ days: ['dom'] }, 'top.days needs 2 items'],
] as const) {
  test(`the build stops where ${fault}`, () => {
    const compile = () => compileEntry({ ...ENGLISH, ...change } as any, ENGLISH, 'top', 'es');
    assert.throws(compile, ({ message }) => message.startsWith(`src/languages/es: ${fault}`));
  });
}

test('the build stops where a whole section is missing, unless only English and French need it', () => {
  const all = { backup: ENGLISH, ladder: ENGLISH };
  const readers = { backup: ENGLISH };
  assert.ok(modulesOf({ en: all, fr: all, es: readers }).has('es/backup'));
  assert.throws(() => modulesOf({ en: all, fr: all, es: {} }), {
    message: 'src/languages/es: backup is missing.',
  });
  assert.throws(() => modulesOf({ en: all, fr: readers }), {
    message: 'src/languages/fr: ladder is missing.',
  });
});

test('numbers, ordinals and plurals follow the language', () => {
  assert.deepEqual(
    [common.en.figure({ value: 12345.67 }), common.fr.figure({ value: 12345.67 })],
    ['12,345.7', '12\u202f345,7'],
  );
  assert.deepEqual(
    [1, 2, 3, 11].map((position) => guess.en.green({ position, letter: 'A' }).split(' ')[0]),
    ['1st', '2nd', '3rd', '11th'],
  );
  assert.deepEqual(
    [0, 1, 2].map((count) => common.fr.played({ count })),
    ['Partie', 'Partie', 'Parties'],
  );
});

// Dates and numbers are spelt out without `Intl`, and must read as it would have them.
for (const [lang, strings] of Object.entries(common) as [string, any][]) {
  const tag = lang === 'en' ? 'en-GB' : lang;

  test(`numbers (${tag})`, () => {
    for (const value of [0, 7, 2.5, 33.333, 999, 1000, 12_345.67, 1_234_567]) {
      const options = { maximumFractionDigits: 1, useGrouping: true };
      assert.equal(strings.figure({ value }), value.toLocaleString(tag, options));
    }
    const plain = (text) => text.replace(/\s/, ' ');
    const expected = (0.67).toLocaleString(tag, { style: 'percent' });
    assert.equal(plain(strings.percent({ percent: 67 })), plain(expected));
  });

  test(`every date of a year (${tag})`, () => {
    const { format } = new Intl.DateTimeFormat(tag, { timeZone: 'UTC', dateStyle: 'full' });
    const plain = (text) => text.replace(/\b1(er|º)/, '1').replace(',', '');
    for (let day = 0; day < 365; day++) {
      assert.equal(plain(dateInWords(dateOf(day), strings, true)), plain(format(dateOf(day))));
    }
  });
}
