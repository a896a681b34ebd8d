// The JS heap in use once a page and its idle fetches have loaded, after a garbage collection.
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, interleaved, median, plain, rounded } from './figures.js';
import { untilStatus } from './hands.js';
import { BASELINE, EMBEDS } from './pages.js';
import { visit } from './rig.js';

/** For the work that a page does when idle, such as decoding its words. */
const SETTLE = 3000;

const heapOf = ({ path }) =>
  visit({}, async ({ page, cdp, go }) => {
    const used = async () => (await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6;
    await go(path);
    await sleep(SETTLE);
    const uncollected = await used();
    await cdp.send('HeapProfiler.collectGarbage');
    const live = await used();
    // Asked last, since the asking puts a script of its own on the heap.
    if (path !== BASELINE.path) await untilStatus(page, 'playing');
    return { live, uncollected };
  });

export async function benchHeap(runs) {
  const [baseline, ...embeds] = await interleaved(runs, [BASELINE, ...EMBEDS], heapOf);
  const sizes = (results, kind) => results.map((result) => result[kind]);
  return [
    plain('JS heap: baseline', sizes(baseline, 'live'), 'MB'),
    ...embeds.map((results, index) => {
      const note = `${rounded(median(sizes(results, 'uncollected')))} before the collection`;
      return atMost(
        `JS heap: ${EMBEDS[index].name}`,
        median(sizes(results, 'live')),
        'MB',
        1.6,
        note,
      );
    }),
  ];
}
