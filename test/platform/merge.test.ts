// Two saves of one puzzle become one, with nothing lost or doubled.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { mergeSaves } from '../../src/platform/backup/merge.js';
import { newSave } from '../../src/engine/save.js';
import { runs, saves } from './support.js';

const save = (fields) => ({ ...newSave('apple'), ...fields });
const times = ({ scores }, score) => scores.filter((other) => other === score).length;
const isOnTime = ({ scores, when }) => scores.length > 0 && when !== 'late';
const isUnderWay = ({ attempt, scores }) => attempt > scores.length;
const always = (check) => fc.assert(fc.property(saves, saves, saves, check), runs(3000));

const begun = save({ moves: ['crane'], draft: 'ap' });
const further = save({ moves: ['crane', 'panda'] });
const onTime = save({ moves: ['crane', 'apple'], scores: [2] });
const late = save({ moves: ['apple'], scores: [1], when: 'late' });
const gaveUp = save({ moves: ['!'], scores: [null] });
const filled = save({ moves: ['a0', 'b1'], scores: [30] });
const replaying = save({ moves: ['c2'], scores: [30], attempt: 2 });
const replayed = save({ moves: ['c2', 'd3'], scores: [30, 30], attempt: 2 });

const EITHER_WAY = {
  'more moves win over fewer': [begun, further, further],
  'a finish wins over a game under way': [further, late, late],
  'a finish on time wins over a late one, whose score is kept': [
    late,
    onTime,
    { ...onTime, scores: [2, 1] },
  ],
  'a win stands against a give-up': [gaveUp, onTime, { ...onTime, scores: [2, null] }],
  'a late win stands against a loss on time': [gaveUp, late, { ...late, scores: [1, null] }],
  'fewer guesses win over more': [
    save({ moves: ['crane', 'panda', 'apple'], scores: [3] }),
    onTime,
    { ...onTime, scores: [2, 3] },
  ],
  'a replay under way wins over the board that it followed': [filled, replaying, replaying],
  'a finished replay wins over its own beginning, and may repeat a score': [
    replaying,
    replayed,
    replayed,
  ],
};

for (const [rule, [one, other, wanted]] of Object.entries(EITHER_WAY)) {
  test(rule, () =>
    assert.deepEqual([mergeSaves(one, other), mergeSaves(other, one)], [wanted, wanted]),
  );
}

test("in a tie the device's own board stays", () => {
  assert.deepEqual(mergeSaves(onTime, { ...onTime, moves: ['panda', 'apple'] }), onTime);
  assert.deepEqual(mergeSaves(begun, save({ moves: ['panda'] })), begun);
});

test('merging again changes nothing', () =>
  always((own, restored, third) => {
    const merged = mergeSaves(own, restored);
    assert.deepEqual(mergeSaves(own, own), own);
    assert.deepEqual(mergeSaves(merged, restored), merged);
    const ofThree = mergeSaves(merged, third);
    assert.deepEqual(mergeSaves(ofThree, restored).scores.toSorted(), ofThree.scores.toSorted());
  }));

test('each score is there as often as in the save that has it most', () =>
  always((own, restored) => {
    const merged = mergeSaves(own, restored);
    for (const score of [null, 0, 3, 30])
      assert.equal(times(merged, score), Math.max(times(own, score), times(restored, score)));
  }));

test('the better result on time stands, whichever way the merge runs', () =>
  always((one, other) => {
    const wins = [one, other].filter((each) => isOnTime(each) && each.scores[0] !== null);
    const scores = wins.map((each) => each.scores[0]);
    for (const forPoints of [false, true]) {
      const merged = mergeSaves(one, other, forPoints);
      const reversed = mergeSaves(other, one, forPoints);
      assert.equal(merged.scores[0], reversed.scores[0]);
      assert.equal(isOnTime(merged), isOnTime(reversed));
      assert.equal(isOnTime(merged) && merged.scores[0] !== null, wins.length > 0);
      if (wins.length) assert.equal(merged.scores[0], (forPoints ? Math.max : Math.min)(...scores));
    }
  }));

test('the board is one of the two, and if it is under way its finish will count once', () =>
  always((own, restored) => {
    const merged = mergeSaves(own, restored);
    const source = [own, restored].find(({ moves }) => moves === merged.moves);
    assert.deepEqual(
      [merged.draft, merged.rules, isUnderWay(merged)],
      [source.draft, source.rules, isUnderWay(source)],
    );
    assert.ok(merged.attempt <= merged.scores.length + 1);
  }));
