// A whole history: exported, merged in, refused and erased.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { MAX_BACKUP, readCode } from '../../src/platform/backup/code.js';
import {
  eraseHistory,
  exportHistory,
  importHistory,
  undoErase,
} from '../../src/platform/backup/history.js';
import { readSave, writeSave } from '../../src/engine/save.js';
import { statsOf } from '../../src/engine/statistics.js';
import { BACKUP, HISTORY } from '../fixtures/format-1.js';
import { fakePlatform, visit } from '../session/platform.js';
import {
  assertRefused,
  codeOf,
  codeOfText,
  device,
  runs,
  saves,
  sizeOf,
  won,
  wonDays,
} from './support.js';

const KEY = 'five.guess.en.1';
const NEWER = '{"v":2,"board":[]}';
const changedBy = async (store, code) => (await importHistory(store, code)).changed;

const NOT_HISTORY = {
  'five.settings': '{"v":1,"send":false}',
  'five.page': '{"v":1,"lang":"fr"}',
  'five.outbox.guess.en.1': '{"v":1,"to":"/","result":{}}',
  'five.guess.en.practice': won(2),
  'five.guess.en.challenge.en-62wusycuf': won(2),
  'five.guess.en.-2500': won(2),
  fivefold: won(2),
};

test("a backup holds each day's save, a later release's too, and nothing else", async () => {
  const history = {
    ...wonDays(2),
    'five.guess.fr.weekend.2': won(3),
    'five.ladder.en.to-cold.7': won(1),
    'five.squares.en.9': NEWER,
  };
  const { store } = device({ ...history, ...NOT_HISTORY, 'five.guess.en.5': '{"v":1,"de' });
  assert.deepEqual(Object.fromEntries(await readCode(await exportHistory(store))), history);
});

test('the first release’s backup restores whole, to the letter', async () => {
  const { store, held } = device();
  assert.equal(await changedBy(store, BACKUP), Object.keys(HISTORY).length);
  assert.deepEqual(held(), HISTORY);
});

test('a backup carries a writer’s issues and one-offs, in any language', async () => {
  const pages = [
    { wordLang: 'es', word: 'niño', listId: 'casa', issue: 1 },
    { wordLang: 'es', word: 'buen año', listId: 'casa', issue: 2 },
    { wordLang: 'ru', word: 'ёжик', listId: 'лес', issue: 7 },
    { wordLang: 'sr-Latn', word: 'kuća' },
    { wordLang: 'fil', word: 'bahay' },
  ];
  const [old, fresh] = [fakePlatform(), fakePlatform()];
  for (const page of pages) await (await visit(old, page)).win();
  assert.equal(await changedBy(fresh.store, await exportHistory(old.store)), pages.length);
  for (const page of pages) assert.equal((await visit(fresh, page)).state.status, 'won', page.word);
  assert.equal((await visit(fresh, pages[1])).stats.streak, 2);
});

test('a restore counts the puzzles that changed, and tells the widgets', async (t) => {
  const { store, held } = device({ ...wonDays(2), ...NOT_HISTORY });
  const told = t.mock.fn();
  store.subscribe(told);
  assert.equal(await changedBy(store, codeOf(wonDays(5))), 3);
  assert.deepEqual([held(), told.mock.callCount()], [{ ...wonDays(5), ...NOT_HISTORY }, 1]);
  assert.equal(
    await changedBy(
      store,
      codeOf({ 'five.guess.en.9': won(2) }) + codeOf({ 'five.guess.en.9': won(3) }),
    ),
    1,
  );
});

test('a restore mends a damaged value', async () => {
  const { store, held } = device({ [KEY]: won(4).slice(0, 20) });
  await importHistory(store, codeOf({ [KEY]: won(4) }));
  assert.deepEqual(held(), { [KEY]: won(4) });
});

test("a later release's save or field is left as it is", async () => {
  for (const [own, restored] of [
    [NEWER, won(4)],
    [won(4), NEWER],
    [won(4, { added: 'later' }), won(4)],
  ]) {
    const { store, held } = device({ [KEY]: own });
    assert.equal(await changedBy(store, codeOf({ [KEY]: restored })), 0);
    assert.deepEqual(held(), { [KEY]: own });
  }
});

test("a later release's save is left as it is while its puzzle is played in memory", async () => {
  const { store, held } = device({ [KEY]: NEWER });
  store.set(KEY, '{"v":1,"deal":"apple","moves":"crane"}');
  await importHistory(store, codeOf({ [KEY]: won(4) }));
  assert.deepEqual(held(), { [KEY]: NEWER });
});

test('two devices that swap backups hold the same scores, and a second restore changes nothing', async () => {
  const keys = fc.constantFrom(
    KEY,
    'five.ladder.en.1',
    'five.squares.fr.2',
    'five.guess.en.food.1',
  );
  const histories = fc.dictionary(keys, saves.map(writeSave));
  const scoresIn = (values) =>
    Object.keys(values)
      .sort()
      .map((key) => [key, JSON.parse(values[key]).scores?.sort()]);
  async function restored(own, other) {
    const code = await exportHistory(device(other).store);
    const { store, held } = device(own);
    await importHistory(store, code);
    const once = held();
    assert.deepEqual([await changedBy(store, code), held()], [0, once]);
    assert.deepEqual(Object.keys(once).sort(), Object.keys({ ...own, ...other }).sort());
    return scoresIn(once);
  }
  const property = fc.asyncProperty(histories, histories, async (a, b) =>
    assert.deepEqual(await restored(a, b), await restored(b, a)),
  );
  await fc.assert(property, runs(60));
});

const SOUND = codeOf(wonDays(9));
const REFUSALS = {
  'an empty text': ['', 'foreign'],
  "another game's statistics": ['{"played":12,"streak":3}', 'foreign'],
  'a shared result': ['Five Letters 214 4/6', 'foreign'],
  'a newer format': [SOUND.replace('FIVE1', 'FIVE12'), 'newer'],
  'a format that never was': [SOUND.replace('FIVE1', 'FIVE0'), 'damaged'],
  'a code with its middle lost': [SOUND.slice(0, 50) + SOUND.slice(54), 'damaged'],
  'a sound code before a damaged one': [SOUND + SOUND.slice(0, 80), 'damaged'],
  'a code that holds no JSON': [codeOfText('apple'), 'damaged'],
  'a code that holds a list': [codeOfText('[]'), 'damaged'],
  'a code that holds null': [codeOfText('null'), 'damaged'],
  'a value that is no save': [
    codeOf({ ...wonDays(9), 'five.guess.en.9': won(2, { scores: ['2'] }) }),
    'damaged',
  ],
  'a value that is no text': [
    codeOf({ ...wonDays(9), 'five.guess.en.9': JSON.parse(won(2)) }),
    'damaged',
  ],
  ...Object.fromEntries(
    Object.entries(NOT_HISTORY).map(([key, value]) => [
      `the key ${key}`,
      [codeOf({ ...wonDays(9), [key]: value }), 'damaged'],
    ]),
  ),
  'a text past 10 MB': [SOUND.padEnd(MAX_BACKUP + 1), 'tooLarge'],
};

for (const [what, [text, reason]] of Object.entries(REFUSALS)) {
  test(`${what} is refused as ${reason}, and changes nothing`, async () => {
    const { store, held } = device(wonDays(2));
    await assertRefused(importHistory(store, text), reason);
    assert.deepEqual(held(), wonDays(2));
  });
}

test('a restore that runs out of room at any point is undone', async () => {
  const own = { [KEY]: '{"v":1,"deal":"apple","moves":"crane"}', cart: '3' };
  const needed = sizeOf({ ...own, ...wonDays(9) });
  for (let room = sizeOf(own); room < needed; room += 40) {
    const { store, held } = device(own, room);
    await assertRefused(importHistory(store, SOUND), 'noRoom');
    assert.deepEqual([held(), store.keys('five.')], [own, [KEY]]);
  }
  assert.equal(await changedBy(device(own, needed).store, SOUND), 9);
});

test('where storage is blocked, a restore is refused and what was played can still be backed up', async () => {
  const { store } = device();
  Object.defineProperty(globalThis, 'localStorage', {
    get: () => assert.fail('Blocked'),
    configurable: true,
  });
  store.set(KEY, won(3));
  await assertRefused(importHistory(store, SOUND), 'noRoom');
  assert.deepEqual(await readCode(await exportHistory(store)), [[KEY, won(3)]]);
});

test("erasing leaves the settings, a writer's puzzles, and what the service needs", async () => {
  const kept = { 'five.builder.a': '{}', 'five.counted.guess': '{}' };
  const history = { ...wonDays(3), 'five.squares.en.9': NEWER };
  const { store, held } = device({ ...history, ...NOT_HISTORY, ...kept });
  await eraseHistory(store);
  assert.deepEqual(Object.keys(held()), [
    'five.settings',
    'five.outbox.guess.en.1',
    'fivefold',
    ...Object.keys(kept),
  ]);
});

test('an undo brings back two erases, and keeps what was played since', async () => {
  const before = { ...wonDays(3), ...NOT_HISTORY, 'five.squares.en.9': NEWER };
  const { store, held } = device(before);
  await eraseHistory(store);
  store.set('five.guess.en.7', won(2));
  await eraseHistory(store);
  store.set('five.guess.en.8', won(3));
  store.set('five.guess.en.0', JSON.stringify({ v: 1, deal: 'apple', moves: 'crane' }));
  await undoErase(store);
  assert.deepEqual(held(), { ...before, 'five.guess.en.7': won(2), 'five.guess.en.8': won(3) });
  assert.equal(store.erased.size, 0);
});

test('after a restore, only what the backup lacked is left to undo', async () => {
  const { store, held } = device({ ...wonDays(3), 'five.guess.en.7': won(2) });
  const before = held();
  await eraseHistory(store);
  await importHistory(store, codeOf(wonDays(3)));
  assert.deepEqual([...store.erased.keys()], ['five.guess.en.7']);
  await undoErase(store);
  assert.deepEqual(held(), before);
});

test('a restore counts the games that differ, and never turns a win into a loss', async () => {
  const lost = JSON.stringify({ v: 1, deal: 'apple', moves: '!', scores: [null] });
  const late = won(3, { when: 'late' });
  const days = (...saves) =>
    Object.fromEntries(saves.map((save, day) => [`five.guess.en.${day}`, save]));
  const { store, held } = device(days(late, won(2), late, won(4)));
  const report = await importHistory(store, codeOf(days(lost, won(5), won(6), won(4))));
  assert.deepEqual([report.keptOwn, report.tookRestored], [2, 1]);
  const firstScores = Object.values(held()).map((text) => JSON.parse(text).scores[0]);
  assert.deepEqual(firstScores, [3, 2, 6, 4]);
});

test('a give-up on this device does not break the streak in a backup, and the count is true', async () => {
  const gaveUp = JSON.stringify({ v: 1, deal: 'apple', moves: '!', scores: [null] });
  const { store, held } = device({
    'five.guess.en.3': won(1),
    'five.guess.en.4': won(1),
    'five.guess.en.5': won(1),
    'five.guess.en.8': gaveUp,
  });
  const report = await importHistory(store, codeOf(wonDays(9)));
  assert.deepEqual(report, { changed: 6, keptOwn: 3, tookRestored: 1 });
  const history = new Map(
    Object.entries(held()).map(([key, text]) => [+key.split('.')[3], readSave(text)!]),
  );
  assert.equal(statsOf(history, 8).streak, 9);
});

test('a restore keeps the best Five Squares grid of another device, though it was a replay', async () => {
  const key = 'five.squares.en.1';
  const grid = (moves, scores) =>
    JSON.stringify({ v: 1, deal: 'abc', moves, scores, attempt: scores.length });
  const { store, held } = device({ [key]: grid('a0', [20]) });
  for (let times = 0; times < 2; times++) {
    await importHistory(store, codeOf({ [key]: grid('b0', [10, 30]) }));
    const { moves, earlier } = JSON.parse(held()[key]);
    assert.deepEqual([moves, earlier], ['a0', [{ attempt: 2, moves: 'b0', score: 30 }]]);
  }
});
