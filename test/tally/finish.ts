// Plays each game to its end on a page, for a chosen score. The widget needs `debug`.
import assert from 'node:assert/strict';
import { Routes } from '../../src/games/ladder/routes.js';
import { vocabularyOn } from '../../src/games/ladder/words.js';
import { sourcesOf } from '../../words/tools/lists.js';
import { ladderWords } from '../../words/tools/pack.js';

/** Words of both languages. */
const MISSES = ['table', 'route', 'image', 'place', 'train', 'piano', 'radio'];

/** Wins in a number of guesses, or with `null` loses. */
export async function guessIn(game, guesses) {
  const { answer } = (await game.state()).puzzle;
  const misses = MISSES.filter((word) => word !== answer);
  await game.play(...(guesses ? [...misses.slice(0, guesses - 1), answer] : misses.slice(0, 6)));
  assert.equal((await game.state()).status, guesses ? 'won' : 'lost');
}

/** Takes the best route from wherever the ladder stands, after wasting some moves. */
export async function climb(game, { overPar = 0 } = {}) {
  const { lang, day, moves, puzzle } = await game.state();
  const routes = new Routes(puzzle.target, vocabularyOn(ladderWords(sourcesOf(lang)), day));
  const route = routes.best(moves.at(-1) ?? puzzle.start)!;
  for (let wasted = 0; wasted < overPar; wasted++) {
    await game.play(route[0]);
    await game.button('Step back').click();
  }
  await game.play(...route);
  assert.equal((await game.state()).status, 'won');
}

export async function fillGrid(game, moves) {
  await game.ready();
  const tiles = game.element.getByRole('grid').locator('[part~=tile]');
  for (const [turn, move] of moves.entries()) {
    if (turn % 2) await game.element.locator('[part~=draw]').dispatchEvent('click');
    else
      await game.element
        .getByRole('button', { name: move[0].toUpperCase(), exact: true })
        .dispatchEvent('click');
    await tiles.nth(+move.slice(1)).dispatchEvent('click');
  }
  assert.equal((await game.state()).status, 'won');
}
