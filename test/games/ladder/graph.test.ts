// Distances and best routes, against slow searches that share no code with the game's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { wordsOn } from '../../../src/engine/lexicon.js';
import { toFixedTarget } from '../../../src/games/ladder/ladders.js';
import { vocabularyOn } from '../../../src/games/ladder/words.js';
import { bestRoute, distancesTo, neighboursAmong } from '../../../src/games/ladder/graph.js';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { sourcesOf } from '../../../words/tools/lists.js';
import { ladderWords } from '../../../words/tools/pack.js';
import { runs } from '../support.js';

const adjacent = (a, b) =>
  +(a[0] !== b[0]) + +(a[1] !== b[1]) + +(a[2] !== b[2]) + +(a[3] !== b[3]) === 1;

/** The words at each distance from a target, by comparing every word left with the last ring. */
function ringsOf(target, words) {
  const rings = [[target]];
  let left = words.filter((word) => word !== target);
  for (;;) {
    const ring = left.filter((word) => rings.at(-1).some((other) => adjacent(word, other)));
    if (!ring.length) return rings;
    rings.push(ring);
    left = left.filter((word) => !ring.includes(word));
  }
}

const distancesIn = (rings) =>
  new Map(rings.flatMap((ring, distance) => ring.map((word) => [word, distance])));

/** Every shortest route from a word, which need not be in a ring. */
function routesFrom(word, rings) {
  if (word === rings[0][0]) return [[]];
  const steps =
    rings
      .map((ring) => ring.filter((other) => adjacent(word, other)))
      .find((near) => near.length) ?? [];
  return steps.flatMap((step) => routesFrom(step, rings).map((rest) => [step, ...rest]));
}

function heaviest(routes, weight) {
  const sum = (route) => route.reduce((total, word) => total + weight(word), 0);
  return routes.sort().sort((a, b) => sum(b) - sum(a))[0];
}

test('agrees with the slow searches on any small list, with any words shunned', () => {
  const entry = fc.record({
    word: fc.stringMatching(/^[ab][az][abz]{2}$/),
    weight: fc.nat(3),
    lot: fc.nat(5),
  });
  const lists = fc.uniqueArray(entry, {
    selector: ({ word }) => word,
    minLength: 1,
    maxLength: 30,
    size: 'max',
  });
  const property = fc.property(lists, (entries) => {
    const words = entries.map(({ word }) => word);
    const allows = (word) => entries[words.indexOf(word)].lot > 0;
    const weight = (word) => entries[words.indexOf(word)].weight;
    const neighbours = neighboursAmong(words);
    assert.deepEqual(distancesTo(words[0], neighbours), distancesIn(ringsOf(words[0], words)));

    const clean = distancesTo(words[0], neighbours, allows);
    const rings = ringsOf(words[0], words.filter(allows));
    assert.deepEqual(clean, distancesIn(rings));
    for (const word of words)
      assert.deepEqual(
        bestRoute(word, neighbours, clean, weight),
        heaviest(routesFrom(word, rings), weight),
      );
  });
  fc.assert(property, runs());
});

for (const lang of LANGUAGES) {
  const packed = ladderWords(sourcesOf(lang));
  const words = wordsOn(packed.lexicon, -Infinity);

  for (const target of [packed.target, 'mare']) {
    const { round, routesTo } = toFixedTarget(target, packed, 0);
    const starts = round.map(({ start }) => start);
    const routes = routesTo(target);

    test(`every word's par to ${target} is its true distance (${lang})`, () => {
      assert.deepEqual(routes.pars, distancesIn(ringsOf(target, words)));
    });

    test(`the best route to ${target} is the commonest of the shortest (${lang})`, () => {
      const { ordinary, coarse, weight } = vocabularyOn(packed, 0);
      const clean = words.filter((word) => !coarse.has(word));
      const allRings = ringsOf(target, clean);
      const ordinaryRings = ringsOf(
        target,
        clean.filter((word) => ordinary.has(word)),
      );
      for (const start of starts.slice(0, 25)) {
        const isFair = distancesIn(ordinaryRings).get(start) === routes.pars.get(start);
        const rings = isFair ? ordinaryRings : allRings;
        assert.deepEqual(routes.best(start), heaviest(routesFrom(start, rings), weight));
      }
    });

    test(`every start reaches ${target} at a par of 4 to 8 with no coarse word (${lang})`, () => {
      assert.ok(starts.length >= 31);
      for (const start of starts) {
        const route = [start, ...routes.best(start)];
        const par = routes.pars.get(start);
        assert.ok(par >= 4 && par <= 8 && route.length === par + 1, `${route} has par ${par}`);
        assert.deepEqual(
          route.slice(0, -1).filter((word) => packed.coarse.includes(word)),
          [],
        );
      }
    });
  }
}
