// What a screen reader is given, and where the focus goes, in whole games by keyboard alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { movesToWin } from './moves.js';
import { eventually, type Player } from './player.js';
import { gameOrAll, visit, widget } from './stage.js';

const LIVE = '[aria-live]:not([aria-live=off]), [role=status], [role=alert]';

const hears = (player: Player, sentence: RegExp) =>
  eventually(async () =>
    assert.match((await player.element.locator(LIVE).allTextContents()).join('').trim(), sentence),
  );

/** The role and name of what has the focus. */
const focused = (page: Page) =>
  page.evaluate(() => {
    let active = document.activeElement!;
    while (active.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
    return `${active.role ?? active.localName} ${active.ariaLabel ?? active.textContent!.trim()}`;
  });

async function tabTo(page: Page, name: RegExp) {
  for (let stops = 0; !name.test(await focused(page)); stops++) {
    assert.ok(stops < 12, `Tab never reaches ${name}`);
    await page.keyboard.press('Tab');
  }
}

test('guess: letters are echoed, a row is one sentence, and cells and keys name their state', async (t) => {
  const { page, player } = await visit(t, widget({ words: 'cheer' }));
  await player.ready();
  await page.keyboard.press('x');
  await hears(player, /^X$/);
  await page.keyboard.press('Backspace');
  await hears(player, /^X deleted$/);
  await player.play('crane');
  await hears(
    player,
    /^C right place, R wrong place, A not in the word, N not in the word, E wrong place\.$/,
  );
  for (const name of ['C, right place', 'R, wrong place', 'A, not in the word', 'Z'])
    await player.button(name).waitFor();

  await tabTo(page, /^gridcell C, right place$/);
  for (const [key, cell] of [
    ['ArrowRight', 'R, wrong place'],
    ['End', 'E, wrong place'],
    ['ArrowDown', 'empty'],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), `gridcell ${cell}`);
  }
});

const TOLD: Record<string, RegExp> = {
  guess: /Solved in two\.$/,
  ladder: /^Reached in \d+ moves/,
  squares: /row 3, column 3\..* out of 50/,
};

for (const game of gameOrAll('ladder')) {
  test(`${game}: the keyboard is one tab stop, the end is told, the result takes the focus, and the countdown is silent`, async (t) => {
    const { page, player } = await visit(t, `${widget({ game })}<button>After</button>`);
    const moves = movesToWin(await player.state());
    await tabTo(page, /^button Q$/);
    await page.keyboard.press('ArrowDown');
    assert.equal(await focused(page), 'button A');
    await page.keyboard.press('Tab');
    assert.equal(await focused(page), 'button After');
    await page.keyboard.press('Shift+Tab');
    assert.equal(await focused(page), 'button A');

    let cursor = 0;
    for (const press of moves.flat()) {
      if (typeof press === 'number') {
        const steps = (count: number, back: string, forward: string) =>
          Array(Math.abs(count)).fill(count < 0 ? back : forward);
        const down = steps(Math.floor(press / 5) - Math.floor(cursor / 5), 'ArrowUp', 'ArrowDown');
        const across = steps((press % 5) - (cursor % 5), 'ArrowLeft', 'ArrowRight');
        for (const key of [...down, ...across, 'Enter']) await page.keyboard.press(key);
        cursor = press;
      } else await page.keyboard.press({ enter: 'Enter', draw: '?' }[press] ?? press);
    }
    await hears(player, TOLD[game]);
    await eventually(async () => assert.equal(await focused(page), 'group Result'));
    await player.element.getByRole('timer').waitFor();
    assert.equal(await player.element.locator(LIVE).getByRole('timer').count(), 0);
    assert.equal(
      (await player.element.getByRole('timer').getAttribute('aria-live')) ?? 'off',
      'off',
    );
    await tabTo(page, /^button Share$/);
  });
}

test('a game ended on the on-screen keyboard hands its focus to the result', async (t) => {
  const { page, player } = await visit(t, widget({ words: 'cheer' }), {
    reducedMotion: 'no-preference',
  });
  await player.press(...'cheer');
  await player.button('Enter').press('Space');
  await eventually(async () => assert.equal(await focused(page), 'group Result'));
});
