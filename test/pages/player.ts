// A player of any of the three games, in either language.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import type { Frame, Page } from 'playwright-core';
import { assertHas } from '../support/has.js';
import { gameOn } from '../support/visit.js';
import { entering, movesToWin, wrongGuesses, type Press } from './moves.js';

const PATIENCE = 20_000;

export const KEY_NAMES: Record<string, string> = {
  enter: '^(Enter|Entrée)$',
  backspace: '^(Backspace|Effacer)$',
  draw: '^(Draw|Tirer) ',
};

/** Retries a check until it passes, and fails as the check does. */
export async function eventually<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  for (const end = Date.now() + PATIENCE; ; await pause(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export { assertHas };

/** Clicks keys and cells from inside the page, which is much quicker than a pointer. */
async function clickAll(
  game: any,
  { presses, names }: { presses: Press[]; names: Record<string, string> },
) {
  const all = (tag: string, part: string): HTMLElement[] => [
    ...game.shadowRoot.querySelector(tag).shadowRoot.querySelectorAll(`[part~=${part}]`),
  ];
  for (const press of presses) {
    await game.ready;
    await game.shadowRoot.querySelector('fl-keyboard').updateComplete;
    const name = new RegExp(names[press] ?? `^${press}(,|$)`, 'iu');
    if (typeof press === 'number') all('fl-grid', 'tile')[press].click();
    else
      all('fl-keyboard', 'key')
        .find((key) => name.test(key.ariaLabel!))!
        .click();
  }
}

export function playerOf(page: Page | Frame, index = 0) {
  const game = gameOn(page as Page, index);
  const { element, button, state } = game;
  async function press(...presses: Press[]) {
    await game.ready();
    await element.evaluate(clickAll, { presses, names: KEY_NAMES });
    await game.judged();
  }
  const shows = (text: string | RegExp) =>
    element.getByText(text).filter({ visible: true }).first().waitFor({ timeout: PATIENCE });
  const result = element.getByRole('group', { name: /^(Result|Résultat)$/ });
  const panel = element.locator('[part~=panel]');

  return {
    ...game,
    press,
    shows,
    result,
    panel,
    tiles: element.getByRole('grid').locator('[part~=tile]'),
    keys: element.locator('[part~=key]'),
    until: (expected: object) => eventually(async () => assertHas(await state(), expected)),
    says: (message: RegExp) => eventually(async () => assert.match(await game.messages(), message)),
    /** Makes the next moves towards a win. */
    move: async (count = 1) =>
      press(
        ...movesToWin(await state())
          .slice(0, count)
          .flat(),
      ),

    async win() {
      await press(...movesToWin(await state()).flat());
      await result.waitFor();
      const won = await state();
      assert.equal(won.status, 'won');
      return won;
    },

    /** Squares cannot be lost. */
    async lose() {
      const now = await state();
      if (now.game === 'guess')
        await press(...wrongGuesses(now).slice(now.moves.length).flatMap(entering));
      else
        for (let times = 0; times < 2; times++)
          await element.getByRole('button', { name: /give up|abandonne/i }).click();
      await result.waitFor();
    },

    /** Clicks one button after another. */
    async open(...names: string[]) {
      for (const name of names) await button(name).click();
    },

    async close() {
      await panel.getByRole('button', { name: /^(Close|Fermer)$/ }).click();
      await panel.waitFor({ state: 'detached' });
    },
  };
}

export type Player = ReturnType<typeof playerOf>;
