// The games never show a coarse word of their own accord.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linesOf } from './moves.js';
import type { Player } from './player.js';
import { LANGS, visit, widget } from './stage.js';

/** Played and suggested words are written in capitals. The ladder's own target is the one exception. */
async function assertClean(player: Player) {
  const { lang, puzzle } = await player.state();
  const shown = (await player.element.ariaSnapshot())
    .match(/\b[A-Z]{3,6}\b/g)!
    .map((word) => word.toLowerCase());
  const coarse = new Set(linesOf(lang, 'coarse.txt'));
  assert.deepEqual(
    shown.filter((word) => coarse.has(word) && word !== puzzle.target),
    [],
  );
}

for (const lang of LANGS) {
  test(`${lang}: a ladder climbed on hints, and its best routes`, async (t) => {
    const { player } = await visit(t, widget({ game: 'ladder', lang }));
    const { puzzle } = await player.state();
    for (let moves = 0; moves < puzzle.par; moves++) {
      await player.open(lang === 'en' ? 'Hint' : 'Indice');
      await assertClean(player);
      await player.press('enter');
    }
    await player.until({ status: 'won', score: 0 });
    await player.result.getByRole('list').nth(1).waitFor();
    await assertClean(player);
  });

  test(`${lang}: a review`, async (t) => {
    const { player } = await visit(t, widget({ lang }));
    await player.lose();
    await player.open(lang === 'en' ? 'Review' : 'Analyse');
    await player.panel.getByRole('table').first().waitFor();
    await assertClean(player);
  });

  test(`${lang}: a coarse word in Squares scores, but is not named`, async (t) => {
    const { player } = await visit(t, widget({ game: 'squares', lang }));
    const word = linesOf(lang, 'coarse.txt').find((each) => each.length === 5)!;
    await player.press(
      ...[...word].flatMap((letter, cell) => [letter, cell, 'draw', [5, 11, 17, 23, 20][cell]]),
    );
    assert.deepEqual((await player.state()).marks[0], Array(5).fill('green'));
    assert.doesNotMatch(await player.element.ariaSnapshot(), RegExp(word, 'i'));
  });
}
