// All that the main thread does for a key press: script, style, layout, paint, and any animation
// before the next press.
import { setTimeout as sleep } from 'node:timers/promises';
import { interleaved, median, plain, ratio, rounded } from './figures.js';
import { until } from './hands.js';
import { BASELINE, EMBEDS } from './pages.js';
import { visit } from './rig.js';

/** Each press changes the screen. */
const PRESSES = [...'crane'].flatMap((letter) => [
  'x',
  'Backspace',
  'y',
  'Backspace',
  'z',
  'Backspace',
  letter,
]);
const BETWEEN_PRESSES = 150;
/** For what a page does unasked once it has loaded, such as registering its service worker. */
const SETTLE = 1500;
const METRICS = {
  all: 'TaskDuration',
  script: 'ScriptDuration',
  style: 'RecalcStyleDuration',
  layout: 'LayoutDuration',
};

const showsLetter = (letter) =>
  (window as any).bench.deep('[part~=tile]').some((tile) => tile.textContent.trim() === letter);

const perPress = ({ path }) =>
  visit({}, async ({ page, cdp, go }) => {
    const read = async () =>
      Object.fromEntries(
        (await cdp.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
      );
    await go(path);
    await sleep(SETTLE);
    await cdp.send('Performance.enable');
    const before = await read();
    for (const key of PRESSES) {
      await page.keyboard.press(key);
      await sleep(BETWEEN_PRESSES);
    }
    const after = await read();
    await until(page, 'the last letter typed', showsLetter, PRESSES.at(-1).toUpperCase());
    const each = (name) => (1000 * (after[name] - before[name])) / PRESSES.length;
    return Object.fromEntries(Object.entries(METRICS).map(([part, name]) => [part, each(name)]));
  });

export async function benchKeys(runs) {
  const [baseline, ...embeds] = await interleaved(runs, [BASELINE, ...EMBEDS], perPress);
  const times = (results, part = 'all') => results.map((result) => result[part]);
  const withParts = (row, results) => {
    const parts = ['script', 'style', 'layout'].map(
      (part) => `${part} ${rounded(median(times(results, part)))}`,
    );
    return { ...row, note: `${row.note}; ${parts.join(', ')}` };
  };
  return [
    withParts(plain('Key press: baseline', times(baseline), 'ms'), baseline),
    ...embeds.map((results, index) =>
      withParts(
        ratio(
          `Key press: ${EMBEDS[index].name}`,
          times(results),
          times(baseline),
          '× baseline',
          1.2,
        ),
        results,
      ),
    ),
    ...embeds.map((results, index) =>
      ratio(
        `Key press, script alone: ${EMBEDS[index].name}`,
        times(results, 'script'),
        times(baseline, 'script'),
        '× baseline',
        2.5,
      ),
    ),
  ];
}
