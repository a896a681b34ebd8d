// When hard mode holds, and what earns its star.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertHas } from '../support/has.js';
import { at, TODAY, visit } from './platform.js';
import { shared, start, turn } from './play.js';

async function hardGame(answer, ...guesses) {
  const player = await start({ words: answer });
  turn(player, 'hard');
  await player.play(...guesses);
  return player;
}

for (const [answer, first, second, refusal, reason] of [
  ['crane', 'brick', 'house', '2nd letter must be R', 'keep-green'],
  ['crane', 'about', 'house', 'Guess must contain A', 'use-yellow'],
  ['llama', 'skill', 'plant', 'Guess must contain two Ls', 'use-yellow'],
]) {
  test(`${answer}: after ${first}, ${second} is refused, also after a reload`, async () => {
    const player = await hardGame(answer, first, second);
    assert.equal(player.screen.flash, refusal);
    const again = await player.reload();
    await again.press('enter');
    assert.deepEqual([again.screen.flash, again.events.at(-1).reason], [refusal, reason]);
    assertHas(again.state, { hard: true, moves: [first], draft: second });
  });
}

test('it earns a star, and holds for the next day', async () => {
  const player = await hardGame('crane', 'brick', 'crane');
  assert.match(await shared(player), / 2\/6\*\n/);
  player.platform.clock.time = at(TODAY + 1);
  assert.equal((await visit(player.platform)).state.hard, true);
});

test('it can be switched off at any time, which costs the star', async () => {
  const player = await hardGame('crane', 'brick');
  turn(player, 'hard', false);
  await player.play('house', 'crane');
  assertHas(player.state, { status: 'won', hard: false });
  assert.match(await shared(player), / 3\/6\n/);
});

test('tapped off, it can be put back for as long as the guesses obey it', async () => {
  const player = await hardGame('crane', 'brick');
  const hardSwitch = () => player.screen.panel.body.switches[0];
  await player.open('settings');
  turn(player, 'hard', false);
  assertHas(hardSwitch(), { isOn: false, isLocked: false });
  await player.play('craft');
  turn(player, 'hard');
  await player.play('house');
  assert.equal(player.screen.flash, '1st letter must be C');
  turn(player, 'hard', false);
  await player.press('enter');
  assertHas(hardSwitch(), { isOn: false, isLocked: true });
});

test('switched on after the end, it gives no star', async () => {
  const player = await start();
  await player.win();
  turn(player, 'hard');
  assert.match(await shared(player), / 1\/6\n/);
});

test('switched on in another widget, it leaves a game under way alone', async () => {
  const player = await start({ words: 'crane' });
  const other = await visit(player.platform, { mode: 'practice' });
  await player.play('brick');
  turn(other, 'hard');
  await player.play('house');
  assert.deepEqual(
    [other.state.hard, player.state.hard, player.state.moves],
    [true, false, ['brick', 'house']],
  );
});

for (const [game, switches] of Object.entries({
  ladder: ['contrast', 'sentence', 'enterRight', 'blankKey'],
  squares: ['contrast', 'sentence', 'enterRight'],
})) {
  test(`it is no part of ${game}`, async () => {
    const { platform } = await hardGame('crane');
    const player = await visit(platform, { game });
    await player.open('settings');
    const names = player.screen.panel.body.switches.map(({ name }) => name);
    assert.deepEqual([player.state.hard, names], [false, switches]);
  });
}
