// The session: actions in, snapshots out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { keepUnchanged } from '../../src/session/session-store.js';
import { runs } from '../games/support.js';
import { at, fakePlatform, TODAY, visit } from './platform.js';

test('a load gives two snapshots, and one event', async () => {
  const { snapshots, events } = await visit(fakePlatform());
  assert.deepEqual(
    snapshots.map(({ standby }) => standby?.message ?? 'board'),
    ['Loading…', 'board'],
  );
  assert.deepEqual(events, [{ type: 'ready' }]);
});

test('a typed letter is one read, one write and one snapshot', async () => {
  const platform = fakePlatform();
  const player = await visit(platform);
  Object.assign(platform.counts, { reads: 0, writes: 0 });
  player.snapshots.length = 0;
  await player.press('a');
  assert.deepEqual([platform.counts, player.snapshots.length], [{ reads: 1, writes: 1 }, 1]);
});

test('a typed letter changes one row, and leaves the old snapshot as it was', async () => {
  const player = await visit(fakePlatform());
  const before = player.screen;
  const text = JSON.stringify(before);
  await player.press('a');
  const after = player.screen;
  const isKept = after.board.grid.rows.map((row, index) => row === before.board.grid.rows[index]);
  assert.deepEqual(isKept, [false, true, true, true, true, true]);
  assert.equal(after.board.keys, before.board.keys);
  assert.equal(after.masthead, before.masthead);
  assert.equal(JSON.stringify(before), text);
});

test('keeping unchanged parts never changes a value', () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (old, next) => {
    assert.equal(JSON.stringify(keepUnchanged(old, next)), JSON.stringify(next));
    assert.equal(keepUnchanged(old, structuredClone(old)), old);
  });
  fc.assert(property, runs());
});

test('midnight is looked for only once the page is idle', async () => {
  const platform = fakePlatform();
  const idle = platform.clock.idle;
  platform.clock.idle = async () => {};
  const { session } = await visit(platform);
  await session.opened;
  assert.equal(platform.clock.timers.size, 0);
  platform.clock.idle = idle;
  await idle();
  assert.deepEqual(
    [...platform.clock.timers].map(({ due }) => due),
    [at(TODAY + 1, 0)],
  );
  session.disconnect();
  assert.equal(platform.clock.timers.size, 0);
});

test('the keys and the result wait for the tiles to turn', async () => {
  const player = await visit(fakePlatform(), { words: 'crane' });
  for (const input of [...'crane', 'enter']) player.session.press(input);
  const { keys, result, reveals } = player.screen.board;
  assert.deepEqual([keys.marks, result, player.state.status], [{}, undefined, 'won']);
  player.session.finishReveal(reveals[0].id);
  assert.equal(player.screen.board.keys.marks.c, 'green');
  assert.equal(player.labels[0], 'Share');
  assert.deepEqual(
    player.events.map(({ type }) => type),
    ['ready', 'move', 'end'],
  );
});

test('a refusal is shown for a few seconds', async () => {
  const platform = fakePlatform();
  const player = await visit(platform);
  await player.play('zzzzz');
  assert.equal(player.screen.flash, 'Not in word list');
  assert.deepEqual(player.events.at(-1), { type: 'refuse', reason: 'unknown-word' });
  await platform.clock.runTo(platform.clock.time + 4000);
  assert.equal(player.screen.flash, '');
});

test('a second widget follows the first, and fires no event of its own', async () => {
  const platform = fakePlatform();
  const [first, second] = [await visit(platform), await visit(platform)];
  await first.win();
  assert.deepEqual(second.screen.board.grid, first.screen.board.grid);
  assert.deepEqual([second.events.length, second.stats.played], [1, 1]);
});

test('a puzzle that is no longer wanted never opens', async () => {
  const platform = fakePlatform();
  const player = await visit(platform);
  player.session.configure({ game: 'squares' });
  player.session.configure({ game: 'ladder' });
  await platform.clock.idle();
  assert.deepEqual([player.state.game, player.events.length], ['ladder', 2]);
});

test('a preview stores nothing', async () => {
  const platform = fakePlatform();
  const player = await visit(platform, { preview: '2027-01-01' });
  await player.win();
  assert.deepEqual([player.state.day, player.state.status], [365, 'won']);
  assert.deepEqual({ ...platform.storage }, {});
});

test('at midnight a finished or untouched board moves on, and one under way stays', async () => {
  const platform = fakePlatform();
  const player = await visit(platform);
  await platform.clock.runTo(at(TODAY + 1));
  await player.win();
  await platform.clock.runTo(at(TODAY + 2));
  assert.deepEqual([player.state.day, player.state.status], [TODAY + 2, 'playing']);
  await player.play('house');
  await platform.clock.runTo(at(TODAY + 3));
  assert.deepEqual([player.state.day, player.labels], [TODAY + 2, ['Today’s puzzle']]);
});
