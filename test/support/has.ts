// An assertion that several kinds of test share.
import assert from 'node:assert/strict';

/** Compares only the properties that are expected. */
export const assertHas = (actual: any, expected: object) =>
  assert.deepEqual(
    Object.fromEntries(Object.keys(expected).map((name) => [name, actual[name]])),
    expected,
  );
