// The weekend edition and the themed weeks, as the calendar turns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { definitionOf, linesOf } from './moves.js';
import { assertHas, eventually, playerOf } from './player.js';
import { LANGS, noonOf, returnOn, TODAY, visit, widget } from './stage.js';

const SATURDAY = TODAY + 5;

for (const lang of LANGS) {
  test(`${lang}: the weekend edition has six letters, a definition, and a streak that runs over weekend days`, async (t) => {
    const { page, player } = await visit(
      t,
      widget({ lang, edition: 'weekend' }) + widget({ lang }),
      { now: noonOf(SATURDAY) },
    );
    const answers = new Set();
    for (const day of [SATURDAY, SATURDAY + 1, SATURDAY + 7]) {
      await returnOn(page, day);
      const { puzzle, ...state } = await player.win();
      assertHas(state, { day, edition: 'weekend' });
      await player.shows(definitionOf(lang, puzzle.answer, 'answers-6.tsv'));
      assertHas(await player.stats(), { streak: answers.add(puzzle.answer).size });
    }
    assertHas(await playerOf(page, 1).stats(), { played: 0 });
    await returnOn(page, SATURDAY + 14);
    assertHas(await player.stats(), { played: 3, streak: 0, bestStreak: 3 });
  });

  test(`${lang}: each theme deals from its own list, with its own definitions`, async (t) => {
    const themes = ['animals', 'food', 'space'];
    const { page } = await visit(t, themes.map((edition) => widget({ lang, edition })).join(''));
    for (const [index, edition] of themes.entries()) {
      const player = playerOf(page, index);
      const { puzzle } = await player.win();
      await player.shows(definitionOf(lang, puzzle.answer, `theme-${edition}.tsv`));
      assertHas(await player.stats(), { played: 1 });
    }
  });
}

test('on a weekday the weekend edition is Sunday’s, and counts down to Saturday', async (t) => {
  const { page, player } = await visit(t, widget({ edition: 'weekend' }), {
    now: noonOf(SATURDAY + 1),
  });
  const { puzzle } = await player.win();
  await returnOn(page, SATURDAY + 3);
  assertHas(await player.state(), { day: SATURDAY + 1, status: 'won', puzzle });
  assertHas(await player.stats(), { streak: 1 });
  await eventually(async () =>
    assert.match(await player.element.getByRole('timer').innerText(), /3 days, (11:00:00|10:59)/),
  );
});

test('the menu offers the weekend edition on weekend days alone', async (t) => {
  const { page, player } = await visit(t, widget(), { now: noonOf(SATURDAY - 1) });
  await player.open('Menu');
  await player.button('Theme: space').waitFor();
  assert.equal(await player.button('Weekend edition').count(), 0);
  await returnOn(page, SATURDAY);
  await player.open('Menu', 'Weekend edition');
  await player.until({ edition: 'weekend', day: SATURDAY });
  assert.equal(await player.tiles.count(), 36);
});

test('a theme with from runs for seven days on a page left open, with the ordinary game before and after', async (t) => {
  const { page, player } = await visit(
    t,
    widget({ edition: 'space', from: '2026-08-04' }) + widget() + widget({ edition: 'space' }),
  );
  const space = linesOf('en', 'theme-space.tsv').map((line) => line.split('\t')[0]);
  const week = new Set();
  for (let day = TODAY; day <= TODAY + 8; day++) {
    const isThemed = day > TODAY && day < TODAY + 8;
    await player.until({ day, edition: isThemed ? 'space' : undefined });
    await playerOf(page, 2).until({ day, edition: 'space' });
    const { puzzle } = await player.state();
    if (isThemed)
      week.add(
        space.find((word) => word === puzzle.answer) ??
          assert.fail(`${puzzle.answer} is not of the theme`),
      );
    else await playerOf(page, 1).until({ day, puzzle });
    await page.clock.fastForward('24:00:00');
  }
  assert.equal(week.size, 7);
});
