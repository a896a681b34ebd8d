// Contrast ratios, and marks that can be told apart without their colours.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sliceOrFull } from '../support/full.js';
import { entering } from './moves.js';
import { playerOf } from './player.js';
import { barePage, GAMES, visit, widget } from './stage.js';

/** In the page: the WCAG ratio of each letter, or empty tile's outline, to what is behind it. */
function ratios(elements: Element[]) {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const behind = (each: Element | null): string[] =>
    each
      ? [
          ...behind(each.parentElement ?? (each.getRootNode() as ShadowRoot).host),
          getComputedStyle(each).backgroundColor,
        ]
      : ['#fff'];
  function luminance(layers: string[]) {
    for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
    const bytes = [...canvas.getImageData(0, 0, 1, 1).data];
    const linear = bytes.map((byte) =>
      byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
  }
  return elements.map((each) => {
    const { color, borderBottomColor, borderBottomWidth } = getComputedStyle(each);
    const isEmpty = each.part.contains('tile') && !each.textContent;
    const layers = behind(isEmpty ? each.parentElement : each);
    const ratio = luminance([...layers, isEmpty ? borderBottomColor : color]) / luminance(layers);
    return {
      part: isEmpty ? 'empty' : each.part.value,
      ratio: Math.max(ratio, 1 / ratio),
      outline: parseFloat(borderBottomWidth),
    };
  });
}

/** In the page: the share of pixels at which two pictures, made grey, plainly differ. */
async function difference(pictures: number[][]) {
  const greys = [];
  for (const bytes of pictures) {
    const canvas = new OffscreenCanvas(48, 48).getContext('2d')!;
    canvas.filter = 'grayscale(1)';
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 48, 48);
    greys.push(canvas.getImageData(0, 0, 48, 48).data.filter((_, index) => index % 4 === 0));
  }
  const [first, second] = greys;
  return first.filter((grey, index) => Math.abs(grey - second[index]) > 48).length / first.length;
}

const highContrast = () => (localStorage['five.settings'] = '{"v":1,"contrast":true}');

/** CRANE gets all three marks against CHEER. */
const MARKED = { words: 'cheer' };

for (const isHigh of sliceOrFull([false], [false, true])) {
  for (const theme of ['light', 'dark']) {
    const [text, outline] = isHigh ? [7, 2] : [4.5, 1];
    test(`${theme}${isHigh ? ', high contrast' : ''}: letters reach ${text}:1 and empty cells 3:1`, async (t) => {
      const html = GAMES.map((game) => widget({ game, theme, ...MARKED })).join('');
      const { page, player } = await visit(t, html, { init: isHigh ? highContrast : undefined });
      await player.press(...entering('crane'), 'c');
      await playerOf(page, 1).move();
      await playerOf(page, 2).move(9);
      await playerOf(page, 2).press('draw');
      const found = await page
        .locator('[part~=tile], [part~=key]:not([aria-disabled=true])')
        .evaluateAll(ratios);
      const parts = ['tile', 'key'].flatMap((part) =>
        ['', ' green', ' yellow', ' grey'].map((mark) => part + mark),
      );
      assert.deepEqual(new Set(found.map(({ part }) => part)), new Set(['empty', ...parts]));
      assert.deepEqual(
        found.filter((each) =>
          each.part === 'empty' ? each.ratio < 3 || each.outline < outline : each.ratio < text,
        ),
        [],
      );
    });
  }
}

const VIEWS = {
  'greyscale, light': {},
  'greyscale, dark': { colorScheme: 'dark' },
  'greyscale, high contrast': { init: highContrast },
  'forced colours, light': { forcedColors: 'active' },
  'forced colours, dark': { forcedColors: 'active', colorScheme: 'dark' },
  'forced dark mode': {},
} as const;

const views = Object.entries(VIEWS);
for (const [view, device] of sliceOrFull(views.slice(0, 1), views)) {
  test(`${view}: the three marks, and no mark, can be told apart`, async (t) => {
    const marks = ['green', 'yellow', 'grey', 'unmarked'];
    const row = ['cloud', 'music', 'moist', 'plant']
      .map((words) => widget({ words, style: 'width: 360px' }))
      .join('');
    const html = `<div style="display: flex">${row}</div>`;
    const isForcedDark = view === 'forced dark mode';
    const { page, context } = await visit(t, isForcedDark ? html : barePage(html), {
      ...device,
      viewport: { width: 1480, height: 800 },
    });
    if (isForcedDark)
      await (
        await context.newCDPSession(page)
      ).send('Emulation.setAutoDarkModeOverride', { enabled: true });

    const pictures: Record<string, number[][]> = { tile: [], key: [] };
    for (const [index, mark] of marks.entries()) {
      const player = playerOf(page, index);
      await player.press(...(mark === 'unmarked' ? ['c'] : entering('crane')));
      const key = player.element
        .locator(mark === 'unmarked' ? '[part=key]' : `[part~=key][part~=${mark}]`)
        .getByText('C', { exact: true });
      pictures.key.push([...(await key.screenshot())]);
      pictures.tile.push([...(await player.tiles.first().screenshot())]);
    }
    const alike = [];
    for (const [part, all] of Object.entries(pictures)) {
      for (const [first, second] of [
        [0, 1],
        [0, 2],
        [0, 3],
        [1, 2],
        [1, 3],
        [2, 3],
      ]) {
        const share = await page.evaluate(difference, [all[first], all[second]]);
        if (share < 0.04)
          alike.push(
            `${part}: ${marks[first]} and ${marks[second]} differ at ${(100 * share).toFixed(1)}% of pixels`,
          );
      }
    }
    assert.deepEqual(alike, []);
  });
}

/** In the page: the WCAG ratio between the lightest and the darkest pixel of a picture's middle. */
async function paintedRatio(bytes: number[]) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext('2d')!;
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(width / 4, height / 4, width / 2, height / 2);
  const linear = (index: number) => ((data[index] / 255 + 0.055) / 1.055) ** 2.4;
  const luminances = [];
  for (let red = 0; red < data.length; red += 4)
    luminances.push(0.2126 * linear(red) + 0.7152 * linear(red + 1) + 0.0722 * linear(red + 2));
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`forced dark mode on a ${colorScheme} device: painted letters reach 3:1`, async (t) => {
    const { page, player, context } = await visit(t, widget(MARKED), { colorScheme });
    const devtools = await context.newCDPSession(page);
    await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await page.reload();
    await player.press(...entering('crane'));
    for (const mark of ['green', 'yellow', 'grey']) {
      const picture = await page.locator(`[part="tile ${mark}"]`).first().screenshot();
      const ratio = await page.evaluate(paintedRatio, [...picture]);
      assert.ok(ratio >= 3, `${mark}: ${ratio}`);
    }
  });
}

test('a dark game prints light, and keeps the fills that printers leave out', async (t) => {
  const { page, player } = await visit(t, widget({ theme: 'dark', ...MARKED }));
  await player.press(...entering('crane'));
  await page.emulateMedia({ media: 'print' });
  const printed = await player.tiles.first().evaluate((tile) => {
    const { printColorAdjust, backgroundColor, color } = getComputedStyle(tile);
    return [printColorAdjust, backgroundColor, color];
  });
  assert.deepEqual(printed, ['exact', 'rgb(23, 112, 77)', 'rgb(255, 255, 255)']);
});

test('a page themes it by properties and parts', async (t) => {
  const style = `<style>
    main { --fl-green: rgb(1, 2, 3); --fl-letter-font: cursive }
    five-letters::part(key yellow) { color: rgb(4, 5, 6) }
  </style>`;
  const { player } = await visit(t, style + widget(MARKED));
  await player.press(...entering('crane'));
  const styleOf = (parts: string) =>
    player.element
      .locator(`[part="${parts}"]`)
      .first()
      .evaluate((each) => {
        const { color, backgroundColor, fontFamily } = getComputedStyle(each);
        return { color, backgroundColor, fontFamily };
      });
  const { backgroundColor, fontFamily } = await styleOf('tile green');
  assert.deepEqual(
    [backgroundColor, fontFamily, (await styleOf('key yellow')).color],
    ['rgb(1, 2, 3)', 'cursive', 'rgb(4, 5, 6)'],
  );
});
