// The shipped seasons: ladders that ordinary words can win, to a fixed target or a daily one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseDate } from '../../../src/engine/calendar.js';
import { newSave } from '../../../src/engine/save.js';
import { HINT } from '../../../src/games/ladder/board.js';
import { toDailyTargets, toFixedTarget } from '../../../src/games/ladder/ladders.js';
import { weekdayOf } from '../../../src/games/ladder/seasons.js';
import { unfairAmong } from '../../../words/tools/ladder/fairness.js';
import { ordinaryWords } from '../../../words/tools/ladder/sources.js';
import { sourcesOf } from '../../../words/tools/lists.js';
import { dailyLadders, ladderWords } from '../../../words/tools/pack.js';
import { sliceOrFull } from '../../support/full.js';
import { listed, notesOf, open, playing } from '../support.js';

const FAIR_DAY = parseDate('2027-02-01');
const average = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const notesOn = (game, day, yesterday?) =>
  notesOf(game.resultNotes(game.start(game.deal(day)), newSave(''), yesterday));

for (const [lang, fewestDays] of Object.entries({ en: 500, fr: 200 })) {
  const sources = sourcesOf(lang);
  const words = ladderWords(sources);
  const { seasons } = dailyLadders(sources);
  const ordinary = new Set(listed(lang, 'ordinary-4.tsv'));

  test(`no ordinary word is coarse, and every familiar one is ordinary (${lang})`, () => {
    assert.deepEqual(
      words.coarse.filter((word) => ordinary.has(word)),
      [],
    );
    assert.ok(listed(lang, 'familiar-4.txt').every((word) => ordinary.has(word)));
  });

  for (const target of [words.target, 'mare']) {
    test(`ladders to ${target} are fair, and harder late in the week (${lang})`, () => {
      const { round, first, routesTo } = toFixedTarget(target, words, FAIR_DAY);
      const routes = routesTo(target);
      assert.ok(round.length >= (target === 'mare' ? 100 : fewestDays), `${round.length} days`);
      assert.equal(new Set(round.map(({ start }) => start)).size, round.length);
      const pars = Array.from({ length: 7 }, () => []);
      for (const [index, { start }] of round.entries()) {
        const route = routes.best(start);
        assert.equal(route.length, routes.pars.get(start), start);
        assert.ok(route.length >= 4 && route.length <= 8, start);
        assert.ok(
          [start, ...route.slice(0, -1)].every((word) => ordinary.has(word)),
          `${route}`,
        );
        pars[weekdayOf(first + index)].push(route.length);
      }
      const averages = pars.map(average);
      assert.deepEqual(averages, averages.toSorted());
      assert.ok(averages[0] < averages[6]);
    });
  }

  test(`the last step seldom repeats that of the day before (${lang})`, () => {
    const { round, routesTo } = toFixedTarget(words.target, words, FAIR_DAY);
    const steps = round.map(({ start, target }) => routesTo(target).best(start).at(-2));
    const echoes = steps.filter((word, day) => word === steps[day - 1]);
    assert.ok(echoes.length < round.length / 10, `${echoes.length} days`);
  });

  test(`daily targets run five years with friendly words and no pair twice (${lang})`, () => {
    const past = toDailyTargets(seasons, words, 0);
    const ahead = toDailyTargets(seasons, words, FAIR_DAY);
    assert.deepEqual([past.first, past.round.length], [0, FAIR_DAY]);
    assert.ok(ahead.round.length >= 5 * 365.25);
    const ends = [...past.round, ...ahead.round].map(({ start, target }) => [start, target]);
    assert.equal(new Set(ends.map((pair) => `${pair.toSorted()}`)).size, ends.length);
    const friendly = new Set(ordinaryWords(sources, 'target'));
    for (const [day, pair] of ends.entries()) {
      const lastMonth = ends.slice(Math.max(0, day - 29), day).flat();
      assert.ok(
        pair.every((word) => friendly.has(word) && !lastMonth.includes(word)),
        `${pair}`,
      );
    }
  });

  test(`every daily ladder is fair, at a par of 4 to 7 (${lang})`, () => {
    for (const { from } of seasons) {
      const ladders = toDailyTargets(seasons, words, from);
      const round = ladders.round.slice(0, sliceOrFull(60, Infinity));
      assert.deepEqual(unfairAmong({ ...ladders, round }), []);
      const week = ladders.round.slice(0, 7).map(({ start, target }, index) => ({
        weekday: weekdayOf(from + index),
        par: ladders.routesTo(target).pars.get(start),
      }));
      week.sort((a, b) => a.weekday - b.weekday);
      assert.deepEqual(
        week.map(({ par }) => par),
        [4, 4, 5, 5, 6, 6, 7],
      );
    }
  });

  test(`a daily ladder has saves of its own, and hints win it at par (${lang})`, async () => {
    const game = await open('ladder', lang, FAIR_DAY, { target: ' Daily' });
    assert.deepEqual([game.edition.id, game.edition.series], ['daily', 'to-daily']);
    for (const day of [FAIR_DAY, FAIR_DAY + 6]) {
      const { save } = playing(game, game.deal(day), Array(7).fill([HINT, 'enter']).flat());
      assert.deepEqual(save.scores, [0]);
    }
    assert.doesNotMatch(JSON.stringify(game.help()), /POOP|CACA/);
  });

  test(`on a season’s first day, yesterday’s route is of the season before (${lang})`, async () => {
    for (const choice of [{}, { target: 'daily' }, { target: 'mare' }]) {
      const before = await open('ladder', lang, FAIR_DAY - 1, choice);
      const since = await open('ladder', lang, FAIR_DAY, choice);
      const routesOf = (notes) => notes.map(({ route, lines }) => [route, lines]);
      assert.deepEqual(
        routesOf(notesOn(since, FAIR_DAY, FAIR_DAY - 1).slice(1)),
        routesOf(notesOn(before, FAIR_DAY - 1)),
      );
    }
  });
}

test('a target that few ordinary words lead to keeps the starts that it had', () => {
  const words = ladderWords(sourcesOf('en'));
  const [before, since] = [0, FAIR_DAY].map((day) => toFixedTarget('kaon', words, day));
  assert.equal(unfairAmong(since).length, since.round.length);
  // A new coarse word can bring in a stand-in here and there.
  const kept = since.round.filter(({ start }, day) => start === before.round[day].start);
  assert.ok(kept.length > 0.9 * before.round.length, `${kept.length} starts`);
});

test('the menu offers the daily target, unless that is being played', async () => {
  const offered = async (target) => (await open('ladder', 'en', 0, { target })).offers(0);
  assert.deepEqual(await offered(''), [
    { label: 'A new target each day', places: ['menu'], choice: { target: 'daily' } },
  ]);
  assert.deepEqual(await offered('daily'), []);
});

test('French words have their accents, and each neighbour of CACA is explained', async () => {
  const game = await open('ladder', 'fr', FAIR_DAY);
  const [best] = notesOf(game.resultNotes(game.start('mele caca 4'), newSave('')));
  assert.deepEqual(best.route, ['mêle', 'mâle', 'cale', 'cala', 'caca']);
  assert.deepEqual(best.lines, ['CALA (du verbe caler)']);
  const hinted = playing(game, 'mele caca 4', [HINT]);
  assert.deepEqual([hinted.save.draft, game.tell(hinted.board)], ['male', 'Essayez MÂLE.']);
  const { lines } = game.help()[1];
  assert.ok(lines.length >= 9);
  for (const line of lines) assert.match(line, /^\p{Lu}{4} \(.+\)$/u);
});
