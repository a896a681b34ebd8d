// What the result says of a move agrees with what the hints advise.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseDate } from '../../../src/engine/calendar.js';
import type { Board } from '../../../src/games/ladder/board.js';
import { hintFor } from '../../../src/games/ladder/hints.js';
import { ladderOn, toDailyTargets, toFixedTarget } from '../../../src/games/ladder/ladders.js';
import { sourcesOf } from '../../../words/tools/lists.js';
import { dailyLadders, ladderWords } from '../../../words/tools/pack.js';
import { sliceOrFull } from '../../support/full.js';

const DAY = parseDate('2027-02-10');

const STRIDE = sliceOrFull(20, 3);

const standingOn = (word: string, start: string, target: string): Board => ({
  start,
  target,
  par: 0,
  steps: [{ from: start, word }],
  rungs: [0],
  hints: 0,
});

for (const lang of ['en', 'fr'] as const) {
  const sources = sourcesOf(lang);
  const words = ladderWords(sources);
  const daily = toDailyTargets(dailyLadders(sources).seasons, words, DAY);

  test(`wherever it is asked for, a hint is closer and never lengthens the way (${lang})`, () => {
    const usual = [0, DAY].map((day) => toFixedTarget(words.target, words, day));
    for (const ladders of [daily, ...usual]) {
      const { start, target } = ladderOn(ladders, DAY);
      const routes = ladders.routesTo(target);
      for (const word of [...routes.pars.keys()].filter((_, place) => place % STRIDE === 0)) {
        const hint = hintFor(standingOn(word, start, target), routes);
        if (!hint || hint.isBehind) continue;
        const move = `${word}, ${hint.word}, to ${target}`;
        assert.match(routes.verdictOn(word, hint.word), /^closer/, move);
        assert.ok(routes.best(hint.word).length <= routes.best(word).length, move);
      }
    }
  });

  if (lang !== 'en') continue;
  test('a hint that goes round obscure words is closer with everyday ones', () => {
    const routes = daily.routesTo('loop');
    assert.equal(hintFor(standingOn('both', 'path', 'loop'), routes).word, 'bots');
    const verdicts = ['bots', 'booh', 'bath'].map((word) => routes.verdictOn('both', word));
    assert.deepEqual(verdicts, ['closerByEveryday', 'closer', 'further']);
  });
}
