// The games never show a coarse word of their own accord.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linesOf } from '../pages/moves.js';
import { assertHas } from '../support/has.js';
import { LANGS, lose, start, textIn, wordsIn } from './play.js';

/** The ladder's own target is the one exception. */
function assertClean({ state, screen }, text = textIn(screen)) {
  const coarse = new Set(linesOf(state.lang, 'coarse.txt'));
  // Sentences write played and suggested words in capitals, and a route has one to a line.
  const shown = text.match(/\b[A-Z]{3,6}\b|^[a-z]{3,6}$/gm)!.map((word) => word.toLowerCase());
  if (screen.board) shown.push(...wordsIn(screen.board.grid));
  assert.deepEqual(
    shown.filter((word) => coarse.has(word) && word !== state.puzzle.target),
    [],
  );
}

for (const lang of LANGS) {
  test(`${lang}: a ladder climbed on hints, and its best routes`, async () => {
    const player = await start({ game: 'ladder', lang });
    for (let moves = 0; moves < player.state.puzzle.par; moves++) {
      await player.press('?');
      assertClean(player);
      await player.press('enter');
    }
    assertHas(player.state, { status: 'won', score: 0 });
    assert.match(textIn(player.screen.board.result), /Yesterday|hier|veille/);
    assertClean(player);
  });

  test(`${lang}: a review`, async () => {
    const player = await start({ lang });
    await lose(player);
    await player.push(player.screen.strings.guess.review);
    assertClean(player, textIn(player.screen.panel.body.notes));
  });

  test(`${lang}: a coarse word in Squares scores, but is not named`, async () => {
    const player = await start({ game: 'squares', lang });
    const word = linesOf(lang, 'coarse.txt').find((each) => each.length === 5)!;
    const farCells = [5, 11, 17, 23, 20];
    await player.press(...[...word].flatMap((letter, at) => [letter, at, 'draw', farCells[at]]));
    assert.deepEqual(player.state.marks[0], Array(5).fill('green'));
    assert.doesNotMatch(textIn(player.screen), RegExp(word, 'i'));
  });
}
