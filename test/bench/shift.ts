// Layout shift while a game loads into an article, summed over the page and its frames. The worst
// run counts.
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, interleaved, rounded } from './figures.js';
import { untilStatus } from './hands.js';
import { GAMES } from './pages.js';
import { visit } from './rig.js';

const SETTLE = 500;

const CASES = [
  ...GAMES.map((game) => ({
    name: `script snippet, ${game}`,
    path: `snippet-${game}.html`,
    reach: 0,
  })),
  { name: 'iframe snippet', path: 'iframe.html', reach: 0 },
  { name: 'index.html', path: 'index.html', reach: 0 },
  { name: 'a bare element, by the loader', path: 'bare.html', reach: 0 },
  { name: 'a bare element, by the lone module', path: 'bare-module.html' },
];

function probe() {
  const { bench } = window as any;
  bench.shift = 0;
  const add = (list) => list.getEntries().forEach(({ value }) => (bench.shift += value));
  new PerformanceObserver(add).observe({ type: 'layout-shift', buffered: true });
}

const shiftOf = ({ path }) =>
  visit({ probe }, async ({ page, go }) => {
    await go(path);
    await untilStatus(page.frames().at(-1), 'playing');
    await sleep(SETTLE);
    const shifts = await Promise.all(page.frames().map((frame) => frame.evaluate('bench.shift')));
    return shifts.reduce((sum, shift) => sum + shift);
  });

export async function benchShift(runs) {
  const shifts = await interleaved(runs, CASES, shiftOf);
  return CASES.map(({ name, reach }: any, index) => {
    const [figure, worst] = [`Layout shift: ${name}`, Math.max(...shifts[index])];
    return reach === undefined
      ? { figure, value: rounded(worst), unit: '' }
      : atMost(figure, worst, '', reach);
  });
}
