// The stored form of a save, whole and damaged.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { newSave, readRecord, readSave, writeSave } from '../../src/engine/save.js';
import { runs } from '../games/support.js';

const saves = fc.record({
  deal: fc.string({ unit: 'binary' }),
  moves: fc.array(fc.stringMatching(/^[a-z\d<?!]{1,7}$/)),
  draft: fc.string(),
  scores: fc.array(fc.option(fc.nat(50))),
  attempt: fc.integer({ min: 1, max: 99 }),
  rules: fc.subarray(['hard']),
  when: fc.constantFrom(undefined, 'late', 'early'),
  touched: fc.option(fc.maxSafeNat(), { nil: undefined }),
});

test('reads back what it wrote', () => {
  fc.assert(
    fc.property(saves, (save) => assert.deepEqual(readSave(writeSave(save)), { ...save })),
    runs(),
  );
});

test('writes only what is not usual', () => {
  assert.equal(writeSave(newSave('apple')), '{"v":1,"deal":"apple","moves":""}');
  const won = { ...newSave('apple'), moves: ['panda', 'apple'], scores: [2], rules: ['hard'] };
  assert.equal(
    writeSave(won),
    '{"v":1,"deal":"apple","moves":"panda apple","scores":[2],"hard":true}',
  );
});

test('finds no save in a value of the wrong shape', () => {
  for (const text of [null, '', 'null', '7', '"apple"', '[]', '{}', '{"v":1}'])
    assert.equal(readSave(text), undefined, text);
  const faults = [
    { deal: 5 },
    { moves: ['apple'] },
    { draft: null },
    { scores: 3 },
    { scores: [-1] },
    { scores: ['3'] },
    { attempt: 0 },
  ];
  for (const fault of faults)
    assert.equal(readSave(JSON.stringify({ v: 1, deal: 'apple', moves: '', ...fault })), undefined);
});

test('finds no save in one that is cut short', () => {
  const property = fc.property(
    saves.map(writeSave),
    fc.nat(),
    (text, cut) => readSave(text.slice(0, cut % text.length)) === undefined,
  );
  fc.assert(property, runs());
});

test("tells another release's format from damage", () => {
  const newer = '{"v":2,"deal":"apple","moves":""}';
  assert.deepEqual(
    [readRecord(newer), readSave(newer), readRecord('{"deal":"apple"}')],
    ['foreign', undefined, undefined],
  );
});

test('gives a well-formed save or nothing, whatever a field holds', () => {
  const fields = fc.constantFrom(
    'v',
    'deal',
    'moves',
    'draft',
    'scores',
    'attempt',
    'hard',
    'when',
    'touched',
    '__proto__',
  );
  const property = fc.property(saves, fields, fc.jsonValue(), (sound, field, value) => {
    const save = readSave(JSON.stringify({ ...JSON.parse(writeSave(sound)), [field]: value }));
    if (!save) return;
    assert.ok([save.deal, save.draft, ...save.moves].every((text) => typeof text === 'string'));
    assert.ok(
      save.scores.every((score) => score === null || (Number.isInteger(score) && score >= 0)),
    );
    assert.ok(Number.isInteger(save.attempt) && save.attempt > 0);
    assert.deepEqual(readSave(writeSave(save)), save);
  });
  fc.assert(property, runs(1000));
});
