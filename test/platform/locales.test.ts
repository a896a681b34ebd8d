// Dates and numbers are spelt out without `Intl`, and must read as it would have them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dateOf } from '../../src/engine/calendar.js';
import en from '../../src/generated/sentences/en/first.js';
import fr from '../../src/generated/sentences/fr/first.js';
import { dateInWords } from '../../src/languages/strings.js';

for (const [tag, strings] of [
  ['en-GB', en],
  ['fr', fr],
] as const) {
  test(`numbers (${tag})`, () => {
    for (const value of [0, 7, 2.5, 33.333, 999, 1000, 12_345.67, 1_234_567]) {
      assert.equal(
        strings.figure({ value }),
        value.toLocaleString(tag, { maximumFractionDigits: 1 }),
      );
    }
    for (const share of [0, 2 / 3, 1])
      assert.equal(
        strings.percent({ percent: Math.round(share * 100) }).replace(/\s/, ' '),
        share.toLocaleString(tag, { style: 'percent' }).replace(/\s/, ' '),
      );
  });

  test(`every date of a year (${tag})`, () => {
    const { format } = new Intl.DateTimeFormat(tag, { timeZone: 'UTC', dateStyle: 'full' });
    for (let day = 0; day < 365; day++)
      assert.equal(
        dateInWords(dateOf(day), strings, true).replace('1er', '1'),
        format(dateOf(day)).replace(',', ''),
      );
  });
}
