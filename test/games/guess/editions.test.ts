// The weekend edition and themed weeks, as games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isoDate, WEEKENDS } from '../../../src/engine/calendar.js';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { sourcesOf, THEMES } from '../../../words/tools/lists.js';
import { scheduleOf } from '../../../words/tools/pack.js';
import { open, playing, typing } from '../support.js';

const SATURDAY = 359;
const meaningOf = (game, answer) =>
  game.resultNotes({ answer, guesses: [] })[0].definitions[0].meaning;
const reasons = (game, answer, guess) =>
  playing(game, answer, typing(guess)).refusals.map(({ reason }) => reason);

for (const lang of LANGUAGES) {
  test(`the weekend edition has a new word on Saturday and on Sunday, and keeps it all week (${lang})`, async () => {
    const game = await open('guess', lang, SATURDAY, { edition: 'weekend' });
    const [saturday, sunday, ...rest] = Array.from({ length: 8 }, (_, index) =>
      game.deal(SATURDAY + index),
    );
    assert.deepEqual(rest.slice(0, 5), Array(5).fill(sunday));
    assert.equal(new Set([saturday, sunday, rest[5]]).size, 3);
    assert.deepEqual([game.edition.id, game.edition.rhythm], ['weekend', WEEKENDS]);
    assert.deepEqual(
      [reasons(game, saturday, 'nation'), reasons(game, saturday, 'zzzzzz')],
      [[], ['unknown-word']],
    );
  });

  for (const [edition, list] of [
    ['weekend', 'answers-6'],
    ...THEMES.map((theme) => [theme, `theme-${theme}`]),
  ]) {
    test(`${edition} deals every launch answer once in a round, each with a definition (${lang})`, async () => {
      const game = await open('guess', lang, 0, { edition });
      const { launch } = scheduleOf(sourcesOf(lang), list);
      const dealt = launch.map((_, index) =>
        game.deal(game.edition.rhythm?.day(-1 - index) ?? -1 - index),
      );
      assert.deepEqual(dealt.sort(), launch);
      assert.deepEqual(
        dealt.filter((answer) => !meaningOf(game, answer)),
        [],
      );
    });
  }
}

test('a theme with a first day runs for seven days, between ordinary ones', async () => {
  const ordinary = await open('guess', 'en');
  for (const day of [99, 100, 106, 107]) {
    const game = await open('guess', 'en', day, { edition: 'food', from: isoDate(100) });
    if (day === 100 || day === 106) assert.equal(game.edition.id, 'food');
    else assert.deepEqual([game.edition, game.deal(day)], [undefined, ordinary.deal(day)]);
  }
});

test('a bad edition or first day names its attribute', async () => {
  for (const edition of ['sport', 'constructor']) {
    await assert.rejects(open('guess', 'en', 0, { edition }), {
      message: 'edition takes weekend, animals, food, space',
    });
  }
  await assert.rejects(open('guess', 'en', 0, { edition: 'food', from: '2026-02-30' }), {
    message: 'from takes a date as YYYY-MM-DD',
  });
});
