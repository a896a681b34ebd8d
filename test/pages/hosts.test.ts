// Host pages with resets, strict headers, translation, and scripts that handle the element roughly.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { sliceOrFull } from '../support/full.js';
import { hostPage } from '../support/visit.js';
import { assertHas } from './player.js';
import { GAMES, visit, widget } from './stage.js';
import { tour } from './tour.js';

const STYLES = [
  'html { font-size: 62.5% }',
  '* { all: unset }',
  '*, ::before, ::after { all: initial; box-sizing: content-box }',
  'html { direction: rtl }',
  `body { letter-spacing: 4px; word-spacing: 9px; font: italic small-caps 900 30px/3 monospace; color: red;
    text-align: right; text-indent: 3em; text-transform: lowercase; text-shadow: 2px 2px red; white-space: pre; word-break: break-all }`,
  'div, p, h2, button, svg { margin: 9px !important; background: red !important }',
];

const POLICIES = {
  "default-src 'self'": "default-src 'self'",
  'Trusted Types too':
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
};

for (const game of sliceOrFull(['ladder'], GAMES)) {
  describe(game, () => {
    test('it looks the same whatever the page’s styles and direction', async (t) => {
      const box = 'display: block; position: fixed; z-index: 1; top: 0; left: 0; width: 360px';
      const { page, player } = await visit(
        t,
        `<style id="theirs"></style><aside style="${box}">${widget({ game })}</aside>`,
      );
      const picture = () => page.screenshot({ clip: { x: 0, y: 0, width: 360, height: 640 } });
      await player.move();
      const plain = await picture();
      const changed = [];
      for (const style of STYLES) {
        await page.locator('#theirs').evaluate((sheet, style) => {
          sheet.textContent = style;
          document.dir = style.includes('rtl') ? 'rtl' : 'ltr';
        }, style);
        if (!plain.equals(await picture())) changed.push(style);
      }
      assert.deepEqual(changed, []);
    });

    const policies = Object.entries(POLICIES);
    for (const [name, policy] of sliceOrFull(policies.slice(-1), policies)) {
      test(`${name}: every state and panel works, with no violation`, async (t) => {
        const hosting = { headers: { 'content-security-policy': policy } };
        const init = () =>
          addEventListener('securitypolicyviolation', (event) =>
            console.error(`Violates ${event.violatedDirective}`),
          );
        const { player } = await visit(t, widget({ game }), { hosting, init });
        await tour(player, async (state) =>
          assert.equal(await player.element.evaluate((each) => each.clientHeight), 640, state),
        );
      });
    }

    test('a translated page keeps the letters of tiles and keys, and the game goes on', async (t) => {
      const { player } = await visit(t, widget({ game }));
      await player.move();
      const letters = async () => [
        await player.tiles.allTextContents(),
        await player.keys.allTextContents(),
      ];
      const before = await letters();
      // A translator swaps each text for elements that hold the translation.
      await player.element.evaluate(function translate(node: Node, mayChange: boolean) {
        if (node instanceof HTMLElement && node.hasAttribute('translate'))
          mayChange = node.translate;
        const font = Object.assign(document.createElement('font'), { textContent: '文' });
        if (node instanceof Text && mayChange && node.data.trim()) node.replaceWith(font);
        for (const child of [...((node as Element).shadowRoot ?? node).childNodes])
          translate(child, mayChange);
      }, true);
      await player.shows('文');
      assert.deepEqual(await letters(), before);
      await player.win();
      await player.shows(/Solved in|Reached in|out of 50/);
    });

    test('the script included twice gives one working game', async (t) => {
      const head = '<script type="module" src="five-letters.js?ver=2"></script>';
      const { page, player, host } = await visit(t, hostPage(widget({ game }), { head }));
      await player.ready();
      assert.equal(host.requests.filter((path) => path.startsWith('/five-letters.js')).length, 2);
      await page.keyboard.press('a');
      assertHas(await player.state(), { draft: 'a' });
      await player.press('backspace');
      await player.win();
      assertHas(await player.stats(), { played: 1 });
    });

    test('added later, moved, removed and put back, it is one working game', async (t) => {
      const { page, player } = await visit(t, '<section></section><aside></aside>');
      await page
        .locator('section')
        .evaluate((section, html) => (section.innerHTML = html), widget({ game }));
      await player.move(game === 'guess' ? 1 : 2);
      const before = await player.state();
      const element = (await player.element.elementHandle())!;
      await element.evaluate((each) => document.querySelector('aside')!.append(each));
      await element.evaluate((each) => each.remove());
      await page.keyboard.press('z');
      await element.evaluate((each) =>
        document.querySelector('section')!.attachShadow({ mode: 'open' }).append(each),
      );
      assert.deepEqual(await player.state(), before);
      await page.keyboard.press('a');
      assertHas(await player.state(), { draft: 'a' });
      await player.press('backspace');
      await player.win();
    });
  });
}

test('content inside the element shows only where scripts do not run', async (t) => {
  const html = widget({}, '<a href="index.html">Play today’s word</a>');
  const without = await visit(t, html, { javaScriptEnabled: false, now: 'real' });
  assert.equal(await without.page.getByRole('link').isVisible(), true);
  const { page, player } = await visit(t, html);
  await player.ready();
  assert.equal(await page.getByText('Play today’s word').isVisible(), false);
});
