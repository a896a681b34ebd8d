// words:starts, and the stand-ins for starts that a target cannot use.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { toFixedTarget } from '../../src/games/ladder/ladders.js';
import { withStandIns } from '../../src/games/ladder/launch-starts.js';
import { sourcesOf } from '../../words/tools/lists.js';
import { ladderWords } from '../../words/tools/pack.js';
import { onlyInFull } from '../support/full.js';
import { mentions, workshop } from './support.js';

test(
  'writes starts for a new target that pass the checks, and then keeps them',
  onlyInFull,
  (t) => {
    const shop = workshop(t);
    mentions(
      shop.fails('starts', '--lang', 'en', '--target', 'cold'),
      'would change released days',
    );
    const { stdout } = shop.passes('starts', '--lang', 'en', '--target', 'COLD', '--relaunch');
    assert.match(
      stdout,
      /starts for COLD.*\n {2}Familiar words alone solve \d+ \([\d.]+%\) at par and \d+ \([\d.]+%\) at one over/,
    );
    mentions(shop.read('en/starts.tsv'), '\ncold\t0\n', '\nwarm\t4\n');
    shop.passes('freeze', '--lang', 'en', '--relaunch');

    const before = shop.snapshot();
    shop.passes('starts', '--lang', 'en');
    assert.deepEqual(shop.snapshot(), before);
  },
);

test('names a target that it cannot use', onlyInFull, (t) => {
  const shop = workshop(t);
  mentions(shop.fails('starts', '--target', 'cold'), 'Name the language');
  mentions(
    shop.fails('starts', '--lang', 'en', '--target', 'zorb'),
    '“zorb” is not in en/allowed-4.txt',
  );
  mentions(
    shop.fails('starts', '--lang', 'en', '--target', 'ugly'),
    'Only 0 familiar words can start a ladder',
  );
  rmSync(shop.path('fr/starts.tsv'));
  mentions(shop.fails('starts', '--lang', 'fr'), 'Give one with --target');
});

test('a stand-in comes from the far side of the list, and moves no other start', () => {
  const without = (unfit) =>
    withStandIns([...'abcdef'], (start) => !unfit.includes(start)).join('');
  assert.deepEqual(['', 'b', 'be', 'cf', 'abcdef'].map(without), [
    'abcdef',
    'aecdef',
    'afcdcf',
    'abaded',
    '',
  ]);
});

test('with any target, the route that is shown takes par moves', () => {
  const words = ladderWords(sourcesOf('en'));
  for (const target of ['duck', 'ship']) {
    const { round, routesTo } = toFixedTarget(target, words, 0);
    const starts = round.map(({ start }) => start);
    const routes = routesTo(target);
    assert.ok(starts.length > 500);
    assert.deepEqual(
      starts.filter((start) => routes.best(start)?.length !== routes.pars.get(start)),
      [],
    );
  }
});
