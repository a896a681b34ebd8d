// The widget leaves its page alone: focus, scrolling, title, address, styles, layout and keys.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import type { Page } from 'playwright-core';
import { playerOf } from './player.js';
import { gameOrAll, GAMES, TODAY, visit, widget } from './stage.js';

const GAP = '<div style="height: 2000px"></div>';

const pageState = (page: Page) =>
  page.evaluate(() => ({
    html: document.documentElement.outerHTML,
    address: location.href,
    history: history.length,
    sheets: document.adoptedStyleSheets.length + document.styleSheets.length,
    scroll: [scrollX, scrollY],
  }));

for (const game of gameOrAll('guess')) {
  describe(game, () => {
    test('loading, a finish in another tab and midnight take no focus and scroll nothing', async (t) => {
      const { page, player, newTab } = await visit(
        t,
        `<input aria-label="Search" autofocus>${GAP}${widget({ game })}`,
      );
      await player.ready();
      await page.getByRole('textbox').focus();
      await (await newTab()).player.win();
      await player.result.waitFor();
      await page.clock.fastForward('24:00:00');
      await player.until({ day: TODAY + 1 });
      assert.deepEqual(await page.evaluate(() => [document.activeElement!.localName, scrollY]), [
        'input',
        0,
      ]);
    });

    test('a game and its panels change nothing of the page', async (t) => {
      const { page, player } = await visit(t, `${GAP}${widget({ game })}${GAP}`);
      await player.ready();
      assert.equal(await page.evaluate(() => document.activeElement!.localName), 'body');
      // The foot of the widget is left off the screen, where a careless `focus()` would scroll to
      // it.
      await player.element.evaluate((element: HTMLElement) => scrollTo(0, element.offsetTop - 260));
      const before = await pageState(page);
      await player.open('Settings');
      await player.panel
        .getByRole('switch', { name: 'High contrast' })
        .evaluate((each: HTMLElement) => each.click());
      const [panel, box] = [
        (await player.panel.boundingBox())!,
        (await player.element.boundingBox())!,
      ];
      assert.ok(
        panel.y >= box.y && panel.y + panel.height <= box.y + box.height,
        'The panel is inside the widget',
      );
      await page.keyboard.press('Escape');
      await page.keyboard.press('a');
      await page.keyboard.press('Backspace');
      await player.win();
      for (const name of ['Share', 'Menu', 'Archive', 'Close'])
        await player.button(name).evaluate((each: HTMLElement) => each.click());
      assert.deepEqual(await pageState(page), before);
      assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
    });

    test('with its space reserved, the page never shifts', async (t) => {
      const style = 'display: block; height: min(640px, 100svh)';
      const { page, player } = await visit(
        t,
        `${widget({ game, style }, '<a href="index.html">Play</a>')}<p id="next">Next</p>`,
        {
          init: () =>
            addEventListener(
              'readystatechange',
              () => ((window as any).top0 ??= document.getElementById('next')!.offsetTop),
              true,
            ),
        },
      );
      const shift = () =>
        page.evaluate(() => document.getElementById('next')!.offsetTop - (window as any).top0);
      await player.ready();
      assert.equal(await shift(), 0);
      await player.win();
      assert.equal(await shift(), 0);
      await player.open('Statistics');
      assert.equal(await shift(), 0);
    });
  });
}

const drafts = (page: Page, count: number) =>
  Promise.all(
    Array.from({ length: count }, async (_, index) => (await playerOf(page, index).state()).draft),
  );

test('of several widgets in view, keys reach just one: the first, then the one last played', async (t) => {
  const row = GAMES.map((game) => widget({ game, style: 'width: 300px' })).join('');
  const { page } = await visit(t, `<div style="display: flex">${row}</div>`, {
    viewport: { width: 1000, height: 800 },
  });
  await drafts(page, 3);
  await page.keyboard.press('a');
  assert.deepEqual(await drafts(page, 3), ['a', '', '']);
  await playerOf(page, 1).button('B').click();
  await page.keyboard.press('c');
  await page.getByRole('heading', { name: 'Host' }).click();
  await page.keyboard.press('d');
  assert.deepEqual(await drafts(page, 3), ['a', 'bcd', '']);
  await playerOf(page, 2).button('Q').focus();
  await page.keyboard.press('e');
  assert.deepEqual(await drafts(page, 3), ['a', 'bcd', 'e']);
});

test('two widgets of the same puzzle take a key once', async (t) => {
  const { page } = await visit(t, widget().repeat(2), { viewport: { width: 800, height: 1500 } });
  await drafts(page, 2);
  await page.keyboard.press('a');
  assert.deepEqual(await drafts(page, 2), ['a', 'a']);
});

test('keys follow the scrolling, and pass by a widget that is hidden, out of view or set to keys="focus"', async (t) => {
  const html = [
    widget({ game: 'squares', hidden: '' }),
    widget(),
    widget({ lang: 'fr' }),
    widget({ game: 'ladder', keys: 'focus' }),
  ];
  const { page } = await visit(t, html.join(GAP));
  await drafts(page, 4);
  for (const [index, letter] of [
    [1, 'a'],
    [2, 'b'],
    [3, 'c'],
  ] as const) {
    await playerOf(page, index).element.evaluate((element) => element.scrollIntoView());
    await page.keyboard.press(letter);
  }
  assert.deepEqual(await drafts(page, 4), ['', 'a', 'b', '']);
});

test('a finished game does not keep the keys from one beside it', async (t) => {
  const { page, player } = await visit(t, widget() + widget({ game: 'ladder' }), {
    viewport: { width: 800, height: 1500 },
  });
  await drafts(page, 2);
  await player.win();
  await page.keyboard.press('a');
  assert.deepEqual(await drafts(page, 2), ['', 'a']);
});
