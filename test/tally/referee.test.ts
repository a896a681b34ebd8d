// The service's check of a Squares score, against the widget's under every edition of a list.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { rules } from '../../src/games/squares/rules.js';
import { rankOn } from '../../src/games/squares/words.js';
import { Fault } from '../../src/tally/fault.js';
import { referee } from '../../src/tally/referee.js';
import { packLexicon } from '../../words/tools/encode.js';
import { playSquares } from './client.js';

const DAY = 6;
const frequencies = Array(26).fill(1);
const played = (rank) => playSquares(rules(frequencies, rank), DAY, 1);

/** Every run of three or more letters in the grid, so that any change to one can matter. */
const runs = new Set<string>();
const { moves } = played((word) => void runs.add(word));

/** A list that starts as `launch`. Each flip adds its word, or removes it if it is there. */
function lexiconsOf(launch, flips) {
  const words = new Set<string>(launch);
  const changes = flips
    .toSorted(([a], [b]) => a - b)
    .map(([day, word]) => [day, word, !words.delete(word) && !!words.add(word)]);
  return [3, 4, 5].map((length) =>
    packLexicon(
      [...words].filter((word) => word.length === length).sort(),
      changes.filter(([, word]) => word.length === length),
    ),
  );
}

function acceptedBy(lexicons) {
  const check = referee({ lexicons, frequencies });
  return [...Array(51).keys()].filter((score) => {
    try {
      check(DAY, moves, score);
      return true;
    } catch (error) {
      if (error instanceof Fault) return false;
      throw error;
    }
  });
}

test('an older copy counts; a list that is not yet in force, or a mix of two, does not', () => {
  const [row, otherRow] = [...runs].filter((word) => word.length === 5);
  assert.deepEqual(acceptedBy(lexiconsOf([], [[DAY, row]])), [0, 5]);
  assert.deepEqual(acceptedBy(lexiconsOf([row], [[2, row]])), [0, 5]);
  assert.deepEqual(acceptedBy(lexiconsOf([], [[DAY + 1, row]])), [0]);
  assert.deepEqual(acceptedBy(lexiconsOf([row], [[DAY + 1, row]])), [5]);
  assert.deepEqual(
    acceptedBy(
      lexiconsOf(
        [row],
        [
          [2, row],
          [2, otherRow],
        ],
      ),
    ),
    [5],
  );
});

test('it takes exactly the widget’s scores under that day’s words or earlier ones', () => {
  const flips = fc.array(fc.tuple(fc.integer({ min: 1, max: DAY + 3 }), fc.constantFrom(...runs)), {
    maxLength: 40,
    size: 'max',
  });
  const agrees = fc.property(
    fc.subarray([...runs], { maxLength: 15 }),
    flips,
    (launch, changes) => {
      const lexicons = lexiconsOf(launch, changes);
      const scores = Array.from(
        { length: DAY + 1 },
        (_, day) => played(rankOn(lexicons, [], day).rank).score,
      );
      assert.deepEqual(new Set(acceptedBy(lexicons)), new Set(scores));
    },
  );
  fc.assert(agrees, { seed: 9, numRuns: 40 });
});
