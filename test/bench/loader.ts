// What a game that is far below the fold costs its page, when the loader brings it in.
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, interleaved, median } from './figures.js';
import { visit } from './rig.js';

const SETTLE = 1500;

function probe() {
  const longTasks: number[] = ((window as any).longTasks = []);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longTasks.push(duration);
  }).observe({ type: 'longtask', buffered: true });
}

const cost = ({ path }) =>
  visit({ probe }, async ({ page, go }) => {
    await go(path);
    await sleep(SETTLE);
    return page.evaluate(() => {
      const files = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
      const bytes = files.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
      return { bytes, longTasks: (window as any).longTasks.length };
    });
  });

export async function benchLoader(runs) {
  const [bare, footer] = await interleaved(
    runs,
    [{ path: 'no-footer.html' }, { path: 'footer.html' }],
    cost,
  );
  const extra = (name) =>
    median(footer.map((run) => run[name])) - median(bare.map((run) => run[name]));
  return [
    atMost('Game far below the fold: download', extra('bytes'), 'bytes', 2000),
    atMost('Game far below the fold: long tasks that it adds', extra('longTasks'), 'tasks', 0),
  ];
}
