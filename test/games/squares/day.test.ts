// What each day of Five Squares brings: its deal, and its three little-used words.
import assert from 'node:assert/strict';
import manifest from '../../../src/games/squares/manifest.js';
import { test } from 'node:test';
import { fold } from '../../../src/engine/fold.js';
import { newSave } from '../../../src/engine/save.js';
import { wordsOfTheDay } from '../../../src/games/squares/words-of-the-day.js';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { sourcesOf } from '../../../words/tools/lists.js';
import { rareLists, scheduleOf, squaresWords } from '../../../words/tools/pack.js';
import { listed, notesOf, open } from '../support.js';

for (const lang of LANGUAGES) {
  const { frequencies } = squaresWords(sourcesOf(lang));
  const rare = rareLists(sourcesOf(lang));
  const game = await open('squares', lang);
  const deals = Array.from({ length: 3653 }, (_, day) => game.deal(day));

  test(`ten years of deals are all different, and none is hopeless (${lang})`, () => {
    assert.equal(new Set(deals).size, deals.length);
    for (const deal of deals) {
      assert.match(deal, /^[a-z]{12}$/);
      assert.match(deal.replace(/[^aeiou]/g, ''), /^.{4,6}$/, `${deal}: vowels`);
      assert.doesNotMatch(
        [...deal].sort().join(''),
        /([^e])\1\1|eeee|[jkqvwxz].*[jkqvwxz]|q[^u]*$/,
      );
    }
  });

  test(`letters are dealt about as often as the language uses them (${lang})`, () => {
    const dealt = deals.join('');
    const total = frequencies.reduce((sum, times) => sum + times);
    frequencies.forEach((times, index) => {
      const letter = String.fromCharCode(97 + index);
      const ratio = (dealt.split(letter).length - 1) / dealt.length / (times / total);
      // A Q is dealt only with a U, which most English hands lack.
      assert.ok(
        ratio > (letter === 'q' ? 0.1 : 0.4) && ratio < 1.6,
        `${letter} is dealt ${ratio} times as often`,
      );
    });
  });

  test(`the deal changes at midnight in London (${lang})`, async () => {
    assert.equal(manifest.timeZone, 'Europe/London');
  });

  test(`words of the day are defined, accepted and not coarse, and each comes once in a round (${lang})`, () => {
    const coarse = new Set(listed(lang, 'coarse.txt'));
    [3, 4, 5].forEach((length, place) => {
      const accepted = new Set(listed(lang, `allowed-${length}.txt`));
      const all = scheduleOf(sourcesOf(lang), `rare-${length}`).launch;
      const round = all.map((_, day) => wordsOfTheDay(rare, day - 30)[place]);
      assert.deepEqual(round.map(({ spelling }) => fold(spelling)).sort(), all);
      assert.ok(lang !== 'en' || all.length >= 120);
      for (const { spelling, meaning } of round) {
        assert.ok(accepted.has(fold(spelling)) && !coarse.has(fold(spelling)) && meaning, spelling);
      }
    });
  });

  test(`the afterword has the words of the puzzle’s own day (${lang})`, async () => {
    for (const day of [7, 8]) {
      const dated = await open('squares', lang, day);
      const board = dated.start(dated.deal(day));
      await dated.loadEnding(board);
      const notes = notesOf(dated.resultNotes(board, { ...newSave(''), scores: [30] }));
      assert.deepEqual(
        notes.flatMap(({ definitions = [] }) => definitions),
        wordsOfTheDay(rare, day),
      );
    }
  });
}
