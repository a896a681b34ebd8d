// From navigation to the first typed letter on screen, for a player who keeps pressing a key until
// it shows.
import { setTimeout as sleep } from 'node:timers/promises';
import { decade } from './decade.js';
import { interleaved, plain, ratio } from './figures.js';
import { BASELINE, EMBEDS } from './pages.js';
import { visit } from './rig.js';

const BETWEEN_PRESSES = 10;
const PATIENCE = 60_000;

/**
 * Looks at each frame that follows a press, and tells the time at which the first one with the
 * letter is painted.
 */
function probe() {
  const { deep, painted } = (window as any).bench;
  const look = () => {
    // Five Squares shows a chosen letter on its key.
    const places = deep('[part~=tile], [part~=key][aria-pressed=true]');
    if (places.some(({ textContent }) => textContent.trim() === 'Q'))
      painted().then((time) => console.debug(`shown ${time}`));
    else requestAnimationFrame(look);
  };
  addEventListener('keydown', () => requestAnimationFrame(look), { capture: true, once: true });
}

export const firstLetter = ({ path, history, locale, isSecondVisit }: any) =>
  visit({ probe, history, locale, isSecondVisit }, async ({ page, go }) => {
    let shown;
    page.on('console', (message) => (shown ??= /^shown (.+)/.exec(message.text())?.[1]));
    await go(path, 'commit');
    for (const start = Date.now(); !shown; await sleep(BETWEEN_PRESSES)) {
      if (Date.now() - start > PATIENCE) throw new Error(`No typed letter showed on ${path}.`);
      await page.keyboard.press('q');
    }
    return Number(shown);
  });

/** A browser's first page also pays for the browser's own start, so that one is not counted. */
async function firstLetters(runs, cases) {
  await firstLetter(BASELINE);
  return interleaved(runs, cases, firstLetter);
}

export async function benchLetter(runs, routes) {
  const [baseline, ...times] = await firstLetters(runs, [BASELINE, ...routes]);
  return [
    plain('First letter: baseline', baseline, 'ms'),
    ...routes.map(({ name, aim }, index) =>
      ratio(`First letter: ${name}`, times[index], baseline, '× baseline', aim),
    ),
  ];
}

export async function benchDecade(runs) {
  const histories = [{}, await decade()];
  const times = await firstLetters(
    runs,
    EMBEDS.flatMap(({ path }) => histories.map((history) => ({ path, history }))),
  );
  return EMBEDS.flatMap(({ name }, index) => [
    plain(`First letter, empty history: ${name}`, times[2 * index], 'ms'),
    ratio(
      `First letter, ten years: ${name}`,
      times[2 * index + 1],
      times[2 * index],
      '× empty',
      1.1,
    ),
  ]);
}
