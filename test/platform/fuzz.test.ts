// Seeded fuzzing of what a player's device hands to the game: saves, backups and challenge links.
// `npm run soak` runs it at length.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { BackupFault } from '../../src/platform/backup/code.js';
import { importHistory } from '../../src/platform/backup/history.js';
import { challengeIn } from '../../src/platform/challenge-link.js';
import { settingsOf } from '../../src/platform/settings.js';
import { isSaveKey, readSave } from '../../src/engine/save.js';
import { readChallenge, writeChallenge } from '../../src/games/guess/challenge/code.js';
import { BACKUP, HISTORY, NOW, PUZZLES, STORED } from '../fixtures/format-1.js';
import { fakePlatform, visit } from '../session/platform.js';
import { codeOf, codeOfText, device, harmed, harms, runs } from './support.js';

const TELLING = ['', ...'"\\,:[]{} -09ae<?!', 'null', '1e9', ' poop', ' e24'];
const PIECES = fc.oneof(fc.constantFrom(...TELLING), fc.string({ unit: 'binary', maxLength: 2 }));
const FIELDS = fc.constantFrom(
  'v',
  'deal',
  'moves',
  'draft',
  'scores',
  'attempt',
  'hard',
  'when',
  'touched',
  'theme',
  'layout',
);
const SOUND = Object.values<string>(STORED).flatMap((text) => Object.values(JSON.parse(text)));
const VALUES = fc.oneof(
  fc.constantFrom(...SOUND),
  fc.jsonValue({ maxDepth: 2 }),
  fc.array(fc.option(fc.maxSafeNat()), { maxLength: 3 }),
);

/**
 * Ways to spoil a stored value: in its text, or by giving a field any value, such as another
 * save's.
 */
const spoilers = fc.oneof(
  harms(PIECES),
  fc.tuple(FIELDS, VALUES).map(([field, value]) => ({ [field]: value })),
);
const spoil = (text, how) =>
  Array.isArray(how) ? harmed(text, how) : JSON.stringify({ ...JSON.parse(text), ...how });
const presses = fc.array(fc.constantFrom<any>(...'aeop<?!', 'enter', 'backspace', 'draw', 3, 24), {
  maxLength: 6,
});

const soundly = (name, value) => (
  assert.ok(typeof value !== 'number' || Number.isFinite(value), `${name} is ${value}`),
  value
);

/** Works out all that the element can show of a puzzle. */
async function assertShows(player) {
  const { screen, state, stats } = player;
  assert.ok(screen.board, screen.standby?.message);
  await player.open('statistics');
  JSON.stringify([screen.board, state, stats, player.screen.panel.body], soundly);
  await player.run({ type: 'close-panel' });
}

test('a spoilt save leaves a game that shows and plays, and costs no other value', async () => {
  const property = fc.asyncProperty(
    fc.nat(PUZZLES.length - 1),
    spoilers,
    presses,
    async (index, how, inputs) => {
      const { key, properties } = PUZZLES[index];
      const spoilt = spoil(STORED[key], how);
      const platform = fakePlatform({ now: NOW, stored: { ...STORED, [key]: spoilt } });
      const player = await visit(platform, properties);
      await assertShows(player);
      assert.equal(platform.storage[key], spoilt);

      await player.press(...inputs);
      await assertShows(player);
      // A writer's word that starts afresh does so under a longer key.
      for (const other of Object.keys(STORED).filter((each) => each !== key))
        assert.equal(platform.storage[other], STORED[other]);
      const scores = readSave(spoilt)?.scores ?? [];
      const kept = readSave(platform.storage[key] ?? null)?.scores ?? [];
      assert.deepEqual(kept.slice(0, scores.length), scores);
    },
  );
  const finishedWithoutScore = PUZZLES.map((_, index) => [index, { scores: [] }, []]);
  await fc.assert(property, { ...runs(200), examples: finishedWithoutScore });
});

test('spoilt settings are still settings', () => {
  const property = fc.property(spoilers, (how) => {
    const { theme, layout, switchedOn, ...switches } = settingsOf(
      device({ 'five.settings': spoil(STORED['five.settings'], how) }).store,
    );
    assert.ok(
      [undefined, 'light', 'dark'].includes(theme) && [undefined, 'qwertz'].includes(layout),
    );
    assert.ok(switchedOn.every((name) => typeof name === 'string'));
    assert.ok(Object.values(switches).every((value) => typeof value === 'boolean'));
  });
  fc.assert(property, runs());
});

/**
 * Gives what is held after a restore, or nothing after a refusal, which must have changed nothing.
 */
async function restored(own, text) {
  const { store, held } = device(own);
  try {
    await importHistory(store, text);
    return held();
  } catch (error) {
    assert.ok(error instanceof BackupFault, error);
    assert.deepEqual(held(), own);
  }
}

test('a harmed code restores exactly what was saved, or is refused', async () => {
  const property = fc.asyncProperty(
    harms(fc.oneof(PIECES, fc.constantFrom(...'Az_.\n', 'FIVE1-', '<br'))),
    async (changes) => {
      assert.deepEqual((await restored({}, harmed(BACKUP, changes))) ?? HISTORY, HISTORY);
    },
  );
  await fc.assert(property, runs(300));
});

test('a well-formed code with spoilt contents loses no score, and writes only the saves of days', async () => {
  const contents = fc.oneof(
    harms(PIECES).map((changes) => codeOfText(harmed(JSON.stringify(HISTORY), changes))),
    fc
      .tuple(fc.constantFrom(...Object.keys(STORED)), spoilers)
      .map(([key, how]) => codeOf({ [key]: spoil(STORED[key], how) })),
    fc.jsonValue().map(codeOf),
  );
  const property = fc.asyncProperty(contents, async (text) => {
    const held = (await restored(STORED, text)) ?? STORED;
    for (const key of Object.keys({ ...STORED, ...held })) {
      if (!(key in STORED)) assert.ok(isSaveKey(key), key);
      else if (!(key in HISTORY)) assert.equal(held[key], STORED[key]);
      else
        for (const score of readSave(STORED[key]).scores)
          assert.ok(readSave(held[key]).scores.includes(score), key);
    }
  });
  await fc.assert(property, runs(300));
});

test('a harmed challenge link opens a challenge or the daily game, or says that its code is damaged', async () => {
  const pieces = fc.oneof(PIECES, fc.constantFrom(...'%&#='));
  const links = fc.tuple(
    fc.constantFrom('en', 'fr'),
    fc.stringMatching(/^[a-z]{4,7}$/),
    harms(pieces),
  );
  const property = fc.asyncProperty(links, async ([lang, word, changes]) => {
    const challenge = challengeIn(harmed(`#five-challenge=${writeChallenge(lang, word)}`, changes));
    const { screen, state } = await visit(fakePlatform(), { challenge });
    if (challenge && !readChallenge(challenge))
      return assert.match(screen.standby.message, /is damaged|est endommagé/);
    const { mode, puzzle } = state;
    assert.equal(mode, challenge ? 'challenge' : 'daily');
    if (challenge) assert.equal(puzzle.answer, word);
  });
  await fc.assert(property, runs());
});
