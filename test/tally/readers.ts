// Readers whose games run in Node, against one service on workerd that each test finds empty.
import assert from 'node:assert/strict';
import { after, before, beforeEach } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { startTally } from '../../scripts/tally-server.js';
import { Routes } from '../../src/games/ladder/routes.js';
import { vocabularyOn } from '../../src/games/ladder/words.js';
import { sourcesOf } from '../../words/tools/lists.js';
import { ladderWords } from '../../words/tools/pack.js';
import { at, fakePlatform, visit } from '../session/platform.js';
import { clientOf, emptyDatabase, guessesFor, result, today } from './client.js';
import { relayTo } from './relay.js';

export const world: any = {};

before(async () => {
  world.tally = await startTally();
  world.database = await world.tally.miniflare.getD1Database('DB');
  world.service = clientOf(world.tally.url);
  world.relay = await relayTo(world.tally.url);
});
after(() => Promise.all([world.relay?.close(), world.tally?.stop()]));
beforeEach(async () => {
  await emptyDatabase(world.database);
  world.relay.reset();
});

export async function others(results) {
  for (const fields of results)
    assert.equal((await world.service.post(result(fields))).status, 200);
}

export const plays = async (game = 'guess') => (await world.service.summary(game)).today.plays;

/** Waits for the network, which the fake clock knows nothing of. */
export async function until(isDone, describe = () => `${isDone}`) {
  for (let tries = 0; !isDone(); tries++) {
    if (tries === 3000) assert.fail(describe());
    await setTimeout(5);
  }
}

/** A visit on a new device, or on the platform of an earlier one. */
export async function reader(options = {}, platform = fakePlatform({ now: at(today) })) {
  const page = { tally: world.relay.url, ...options };
  const player = await visit(platform, page);
  const notes = () => player.screen.board.result?.more ?? [];
  const lines = () => notes().flatMap((note) => note.lines ?? []);
  const keys = (prefix) => Object.keys(platform.storage).filter((key) => key.startsWith(prefix));
  return Object.assign(player, {
    platform,
    page,
    notes,
    lines,
    waiting: () => keys('five.outbox.'),
    marks: () => keys('five.counted.'),
    /** Waits until the first note under the result is exactly these lines. */
    says: (...wanted) =>
      until(
        () => `${notes()[0]?.lines}` === `${wanted}`,
        () => `Wanted "${wanted}", but saw "${lines()}"`,
      ),
    bars: () =>
      notes()
        .flatMap((note) => note.bars ?? [])
        .map(({ label, count, own }) => `${label}: ${count}${own ? ' own' : ''}`),
    /** Wins in a number of guesses, or with `null` loses. */
    finish: (guesses) => player.play(...guessesFor(player.state.puzzle.answer, guesses)),
    /** Takes a ladder's best route from wherever it stands. */
    climb() {
      const { lang, day, moves, puzzle } = player.state;
      const routes = new Routes(puzzle.target, vocabularyOn(ladderWords(sourcesOf(lang)), day));
      return player.play(...routes.best(moves.at(-1) ?? puzzle.start));
    },
    fill: (moves) =>
      player.press(...moves.flatMap((move, turn) => [turn % 2 ? 'draw' : move[0], +move.slice(1)])),
    /** Loads the page again, with any changes to its options. */
    again(changes = {}, time = platform.clock.time) {
      player.session.disconnect();
      platform.clock.time = time;
      return reader({ ...page, ...changes }, platform);
    },
  });
}
