// The weekend edition and the themed weeks, as the calendar turns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { definitionOf, linesOf } from '../pages/moves.js';
import { assertHas } from '../support/has.js';
import { at, TODAY, visit } from './platform.js';
import { LANGS, start, win, wordsIn } from './play.js';

const SATURDAY = TODAY + 5;

const meaningShown = ({ screen }) => screen.board.result.lead[0].definitions[0].meaning;

for (const lang of LANGS) {
  test(`${lang}: the weekend edition has definitions, and a streak over weekend days`, async () => {
    let player = await start({ lang, edition: 'weekend' });
    const answers = new Set();
    for (const day of [SATURDAY, SATURDAY + 1, SATURDAY + 7]) {
      player = await player.reload(at(day));
      const { puzzle, ...state } = await win(player);
      answers.add(puzzle.answer);
      assertHas(state, { day, edition: 'weekend' });
      assert.equal(meaningShown(player), definitionOf(lang, puzzle.answer, 'answers-6.tsv'));
      assertHas(player.stats, { streak: answers.size });
    }
    assertHas((await visit(player.platform, { lang })).stats, { played: 0 });

    player = await player.reload(at(SATURDAY + 10));
    assertHas(player.state, { day: SATURDAY + 8, mode: 'daily', status: 'playing' });
    assertHas(player.stats, { played: 3, streak: 3 });
    player = await player.reload(at(SATURDAY + 14));
    assertHas(player.stats, { played: 3, streak: 0, bestStreak: 3 });
  });

  test(`${lang}: each theme deals from its own list, with its own definitions`, async () => {
    const { platform } = await start({ lang });
    for (const edition of ['animals', 'food', 'space']) {
      const player = await visit(platform, { lang, edition });
      const { puzzle } = await win(player);
      assert.equal(meaningShown(player), definitionOf(lang, puzzle.answer, `theme-${edition}.tsv`));
      assertHas(player.state, { edition });
      assertHas(player.stats, { played: 1 });
    }
  });
}

test('on a weekday the weekend edition is Sunday’s, and counts down to Saturday', async () => {
  const first = await start({ edition: 'weekend' }, at(SATURDAY + 1));
  const { puzzle } = await win(first);
  const player = await first.reload(at(SATURDAY + 3));
  assertHas(player.state, { day: SATURDAY + 1, status: 'won', puzzle });
  assertHas(player.stats, { streak: 1 });
  assert.equal(player.screen.board.result.countdown.until, at(SATURDAY + 7, 0));
});

test('the menu offers the weekend edition all week, with six letters', async () => {
  const days: number[] = [];
  for (const today of [SATURDAY - 1, SATURDAY, SATURDAY + 1]) {
    const player = await start({}, at(today));
    await player.pick('Weekend edition');
    assertHas(player.state, { edition: 'weekend', mode: 'daily' });
    await player.press(...'abcdefg');
    assert.deepEqual(wordsIn(player.screen.board.grid), ['abcdef', '', '', '', '', '']);
    days.push(player.state.day);
  }
  assert.deepEqual(days, [SATURDAY - 6, SATURDAY, SATURDAY + 1]);
});

test('a theme with `from` runs for seven days, between ordinary games', async () => {
  const player = await start({ edition: 'space', from: '2026-08-04' });
  const ordinary = await visit(player.platform);
  const always = await visit(player.platform, { edition: 'space' });
  const space = linesOf('en', 'theme-space.tsv').map((line) => line.split('\t')[0]);
  const week = new Set();
  for (let day = TODAY; day <= TODAY + 8; day++) {
    await player.platform.clock.runTo(at(day));
    const isThemed = day > TODAY && day < TODAY + 8;
    const { puzzle } = player.state;
    assertHas(player.state, { day, edition: isThemed ? 'space' : undefined });
    assertHas(always.state, { day, edition: 'space' });
    if (isThemed) {
      assert.ok(space.includes(puzzle.answer), `${puzzle.answer} is not of the theme`);
      week.add(puzzle.answer);
    } else {
      assertHas(ordinary.state, { day, puzzle });
    }
  }
  assert.equal(week.size, 7);
});

test('past days have the theme only within its week', async () => {
  const seen: unknown[] = [];
  for (const day of ['9', '10', '16', '17']) {
    seen.push((await start({ edition: 'space', from: '2026-01-11', day })).state.edition);
  }
  assert.deepEqual(seen, [undefined, 'space', 'space', undefined]);
});

test('a theme from the menu holds for practice, until Today’s puzzle', async () => {
  const player = await start();
  await player.pick('Theme: animals');
  assert.equal(player.screen.masthead.dateline.labels, 'No. 214 · Animals');
  await player.pick('Practice');
  assertHas(player.state, { edition: 'animals', mode: 'practice' });
  await player.pick('Today’s puzzle');
  assertHas(player.state, { edition: undefined, mode: 'daily' });
});
