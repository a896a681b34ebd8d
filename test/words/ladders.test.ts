// words:ladders plans seasons of fair ladders, which are then frozen like any dated change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toDailyTargets, toFixedTarget } from '../../src/games/ladder/ladders.js';
import { vocabularyOn } from '../../src/games/ladder/words.js';
import { faultsOf, listFaults, releaseFaults } from '../../words/tools/check/faults.js';
import { unfairAmong } from '../../words/tools/ladder/fairness.js';
import { planDaily } from '../../words/tools/ladder/plan-daily.js';
import { sourcesOf } from '../../words/tools/lists.js';
import { dailyLadders, ladderWords } from '../../words/tools/pack.js';
import { onlyInFull } from '../support/full.js';
import { AHEAD, DAY, mentions, workshop } from './support.js';

test(
  'a new season is fair with the words of its day, and leaves earlier ones alone',
  onlyInFull,
  (t) => {
    const shop = workshop(t);
    const before = shop.read('fr/ladders.tsv');
    const added = ['caaa', 'caba', 'cada', 'cafa', 'caga'];
    shop.add('fr/allowed-4.txt', ...added);
    shop.add('fr/changes.tsv', ...added.map((word) => `${AHEAD}\tallowed-4\tadd\t${word}`));
    const unfair = () => unfairAmong(toFixedTarget('caca', ladderWords(shop.sources('fr')), DAY));
    assert.ok(unfair().length > 0);

    const { stdout } = shop.passes('plan-ladders', '--lang', 'fr', '--from', AHEAD);
    mentions(stdout, `to CACA, from ${AHEAD}`, '1,827 days, of which 1,827 are fair');
    assert.deepEqual(unfair(), []);
    assert.ok(shop.read('fr/ladders.tsv').startsWith(before));
    assert.deepEqual(faultsOf(shop.sources('fr'), Date.now()), []);
    const rows = shop.sources('fr').rows('ladders.tsv');
    const pairs = rows.filter(([, run]) => run === 'daily').map((row) => `${row.slice(2).sort()}`);
    assert.equal(new Set(pairs).size, pairs.length);
  },
);

test('a season that has begun cannot be planned again or edited', onlyInFull, (t) => {
  const shop = workshop(t);
  mentions(shop.fails('plan-ladders', '--lang', 'fr', '--from', '2026-06-01'), 'must be after');
  shop.edit('fr/ladders.tsv', (text) => text.replace(/^2026-01-01\t.*\n/m, ''));
  mentions(
    releaseFaults(shop.sources('fr'), Date.now()).join(),
    'ladders.tsv: the lines for 2026-01-01 would change released days',
  );
});

test('a daily ladder may not lose its start, or turn coarse', (t) => {
  const shop = workshop(t);
  const sources = shop.sources('fr');
  const { round } = toDailyTargets(dailyLadders(sources).seasons, ladderWords(sources), DAY);
  const [{ start }, { target }] = round;
  shop.remove('fr/allowed-4.txt', start);
  shop.add('fr/changes.tsv', `${AHEAD}\tallowed-4\tremove\t${start}`);
  shop.add('fr/coarse.txt', target);
  const faults = listFaults(shop.sources('fr')).join();
  mentions(faults, `“${start}” to “`, `” to “${target}” cannot be climbed or shown`);
});

test('says when there are too few words for daily ladders', () => {
  const vocabulary = vocabularyOn(ladderWords(sourcesOf('en')), 0);
  const plan = () => planDaily(['cold', 'warm'], vocabulary, { firstDay: 0, days: 7, earlier: [] });
  assert.throws(plan, /too few words/);
});
