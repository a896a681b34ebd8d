// Where a shared result goes on each kind of device, and that "Copied" is said only when true.
import assert from 'node:assert/strict';
import { describe, test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { hostPage } from '../support/visit.js';
import { eventually, playerOf, type Player } from './player.js';
import { gameOrAll, TODAY, lastingHost, visit, widget, type Visit } from './stage.js';

const phone = (userAgent: string) => ({ userAgent, isMobile: true, hasTouch: true });
const CHROME = phone(
  'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36',
);
const FIREFOX = phone('Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0');

/** A share sheet that keeps what it is given, and fails with the error that `sheetError` names. */
function shareSheet() {
  const page = Object.assign(window as any, { sheets: [] });
  navigator.share = async (data) => {
    page.sheets.push(data);
    if (page.sheetError) throw new DOMException('', page.sheetError);
  };
}

const sheetsOf = (page: Page) => page.evaluate(() => (window as any).sheets);

/** What a paste gives, which needs no permission. */
async function pasted(page: Page) {
  const box = page.getByRole('textbox', { name: 'Comment' });
  await box.clear();
  await box.press('ControlOrMeta+V');
  return box.inputValue();
}

const withBox = (html: string) => `${html}<textarea aria-label="Comment"></textarea>`;

/** Wins, and gives the text that should then be shared. */
async function winning(player: Player) {
  const { game, marks, moves, puzzle, score } = await player.win();
  const rows: string[] = marks.map((row: string[]) =>
    row.map((mark) => ({ green: '🟩', yellow: '🟨' })[mark] ?? '⬛').join(''),
  );
  if (game === 'guess') return RegExp(`^Five Letters ${TODAY} 2/6\n${rows.join('\n')}$`);
  if (game === 'ladder')
    return RegExp(`^Five Ladder ${TODAY} ${moves.length}/${puzzle.par}\n${rows.join('\n')}$`);
  return RegExp(`^Five Squares ${TODAY} ${score}/50\n${rows.join('[0345]\ufe0f\u20e3\n')}[^a-z]+$`);
}

async function assertCopies(page: Page, player: Player) {
  const text = await winning(player);
  // Something else goes on the clipboard first, since all of a browser's pages share one.
  await page.getByRole('textbox', { name: 'Comment' }).fill('earlier');
  for (const keys of ['ControlOrMeta+A', 'ControlOrMeta+C']) await page.keyboard.press(keys);
  await player.open('Share');
  await player.says(/^Copied$/);
  assert.match(await pasted(page), text);
}

for (const game of gameOrAll('guess')) {
  const on = (t: TestContext, device: Visit = {}) =>
    visit(t, withBox(widget({ game })), { init: shareSheet, ...device });

  describe(game, () => {
    for (const [name, device] of Object.entries({
      'a desktop that has a share sheet': {},
      'Firefox on Android': FIREFOX,
    })) {
      test(`${name} uses the clipboard`, async (t) => {
        const { page, player } = await on(t, device);
        await assertCopies(page, player);
        assert.deepEqual(await sheetsOf(page), []);
      });
    }

    test('a phone uses its share sheet; closing that says nothing, and a refusal falls back to the clipboard', async (t) => {
      const { page, player } = await on(t, CHROME);
      const text = await winning(player);
      for (const [index, sheetError] of ['', 'AbortError'].entries()) {
        await page.evaluate((sheetError) => void Object.assign(window, { sheetError }), sheetError);
        await player.open('Share');
        await eventually(async () => assert.match((await sheetsOf(page))[index].text, text));
        assert.deepEqual([await player.messages(), await player.panel.count()], ['', 0]);
      }
      await page.evaluate(() => void Object.assign(window, { sheetError: 'NotAllowedError' }));
      await player.open('Share');
      await player.says(/^Copied$/);
      assert.match(await pasted(page), text);
    });

    test('plain http still copies', async (t) => {
      const { context, host, newTab } = await visit(t, withBox(widget({ game })));
      // Loopback counts as secure, so the same host answers under another name.
      await context.route('http://blog.test/**', async (route) =>
        route.fulfill({
          response: await route.fetch({
            url: route.request().url().replace('http://blog.test', host.origin),
          }),
        }),
      );
      const { page, player } = await newTab('http://blog.test/post.html');
      assert.equal(await page.evaluate(() => isSecureContext), false);
      await assertCopies(page, player);
      await context.unrouteAll({ behavior: 'wait' });
    });

    test('a frame without the clipboard permission still copies', async (t) => {
      const other = await lastingHost({ pages: { 'frame.html': hostPage(widget({ game })) } });
      const frame = `<iframe title="Game" src="${other.url}frame.html" width="400" height="760"></iframe>`;
      const { page } = await visit(t, withBox(frame), { provokes: /permissions policy/i });
      await assertCopies(page, playerOf(page.frames()[1]));
    });

    test('where nothing can copy, the text is shown selected', async (t) => {
      const hosting = { headers: { 'permissions-policy': 'clipboard-write=()' } };
      const { player } = await on(t, {
        hosting,
        init: () => (document.execCommand = () => false),
        provokes: /permissions policy/i,
      });
      const text = await winning(player);
      await player.open('Share');
      const selected = (box: HTMLTextAreaElement) =>
        box.matches(':focus') && box.value.slice(box.selectionStart, box.selectionEnd);
      await eventually(async () =>
        assert.match(`${await player.panel.getByRole('textbox').evaluate(selected)}`, text),
      );
      assert.equal(await player.messages(), '');
    });
  });
}
