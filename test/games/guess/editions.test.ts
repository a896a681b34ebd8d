// The weekend edition, themed weeks and a publisher's list, as games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isoDate, WEEKENDS } from '../../../src/engine/calendar.js';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { sourcesOf, THEMES } from '../../../words/tools/lists.js';
import { scheduleOf } from '../../../words/tools/pack.js';
import listStrings from '../../../src/games/guess/issues/en.js';
import list from '../../../src/games/guess/issues/writers-list.js';
import { extra, open, playing, setupOf, typing } from '../support.js';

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
    assert.deepEqual([game.edition.id, game.rhythm], ['weekend', WEEKENDS]);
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
      const dealt = launch.map((_, index) => game.deal(game.rhythm?.day(-1 - index) ?? -1 - index));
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
      message: 'edition takes weekend,animals,food,space',
    });
  }
  await assert.rejects(open('guess', 'en', 0, { edition: 'food', from: '2026-02-30' }), {
    message: 'from takes date',
  });
});

test('the weekend edition is offered all week', async () => {
  const { offers } = await open('guess', 'en');
  const offered = (day) => offers(day).some(({ choice }) => choice?.edition === 'weekend');
  assert.deepEqual(
    [-1, 0, 1, 2].map((index) => offered(SATURDAY + index)),
    [true, true, true, true],
  );
});

test("a publisher's words come in order from their first day, wrap round, and win over an edition", async () => {
  const choice = { words: 'zork xyzzy kitchen', from: isoDate(10), edition: 'food' };
  const game = await open('guess', 'en', 10, choice);
  assert.deepEqual([10, 11, 12, 13].map(game.deal), ['zork', 'xyzzy', 'kitchen', 'zork']);
  assert.equal((await open('guess', 'en', 9, choice)).edition, undefined);
  assert.deepEqual(
    [reasons(game, 'zork', 'word'), reasons(game, 'zork', 'zzzz')],
    [[], ['unknown-word']],
  );
  assert.deepEqual(
    [reasons(game, 'apple', 'xyzzy'), reasons(game, 'kitchen', 'zzzzzzz')],
    [[], []],
  );
});

test("a publisher's file brings its own definitions", async () => {
  const download = async () => Buffer.from('word,definition\napple,Our mascot\n');
  const setup = setupOf('en', 0, { wordsSrc: 'words.csv' });
  const load = async (name) => (name === 'list' ? list(listStrings, download) : setup.load(name));
  const game = await (await extra('en', 'guess')).open({ ...setup, load });
  await game.prepare(game.start('apple'));
  assert.equal(meaningOf(game, game.deal(0)), 'Our mascot');
});
