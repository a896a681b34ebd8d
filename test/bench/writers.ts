// A writer's screens on a desktop, unthrottled, with a short list and with long ones.
import { setTimeout as sleep } from 'node:timers/promises';
import { installPrograms, VERSIONS, type Version } from '../wordpress/rig/debian.js';
import { startWordPress } from '../wordpress/rig/server.js';
import { atMost, interleaved, median, plain } from './figures.js';
import { until } from './hands.js';
import { firstLetter } from './letter.js';
import { madeUpRows } from './pages.js';
import { visit } from './rig.js';

const DESKTOP = { viewport: { width: 1280, height: 900 }, isMobile: false, throttled: false };
const SIZES = [10, 1000, 10_000];
const TYPED = 'with a few more words';
const BETWEEN_PRESSES = 100;
const SETTLE = 1500;
const CELL = 'Clue, No. 1';

const listOf = (size) => ({ schedule: 'daily', from: '2036-06-01', rows: madeUpRows(size) });

/** The time since navigation, once the first row is drawn. */
const timeWithCell = (label) =>
  (window as any).bench.deep(`[aria-label="${label}"]`).length && performance.now();

/** The main thread's milliseconds of processor time for some keys, each. */
async function timeFor({ page, cdp }, keys: string[], pause: number) {
  const busy = async () =>
    (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration');
  const before = await busy();
  for (const key of keys) {
    await page.keyboard.press(key);
    await sleep(pause);
  }
  return (1000 * ((await busy()).value - before.value)) / keys.length;
}

const editing = ({ path, history, prepare }: any) =>
  visit({ ...DESKTOP, history }, async (tab) => {
    const { page, cdp, go } = tab;
    await prepare?.(page.context());
    await go(path, 'commit');
    const opening = await until(page, 'the first row', timeWithCell, CELL);
    await page.getByLabel(CELL, { exact: true }).click();
    await sleep(SETTLE);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    const key = await timeFor(tab, [...TYPED], BETWEEN_PRESSES);
    return { opening, key, leaving: await timeFor(tab, ['Tab'], SETTLE) };
  });

/** `cases` has one for each of `SIZES`. */
async function rowsFor(title: string, runs: number, cases: object[]) {
  const results = await interleaved(runs, cases, editing);
  const times = (index, part) => results[index].map((result) => result[part]);
  const parts = { opening: 'opens', key: 'a keystroke', leaving: 'leaving the cell' };
  const growth = median(times(SIZES.length - 1, 'key')) / median(times(0, 'key'));
  return [
    ...Object.entries(parts).flatMap(([part, name]) =>
      SIZES.map((size, index) =>
        plain(`${title}, ${size} rows: ${name}`, times(index, part), 'ms'),
      ),
    ),
    atMost(`${title}: a keystroke, with the longest list`, growth, '× shortest', 1.5),
  ];
}

function storedInBuilder(size: number) {
  const fields = { source: 'words', name: 'The Orchard', 'list-id': 'orchard' };
  return {
    'five.builder.current': JSON.stringify({ v: 1, key: 'bench' }),
    'five.builder.puzzle.bench': JSON.stringify({ v: 1, fields, past: [], ...listOf(size) }),
  };
}

export const benchBuilder = (runs) =>
  rowsFor(
    'Builder',
    runs,
    SIZES.map((size) => ({ path: 'builder.html', history: storedInBuilder(size) })),
  );

export async function benchWordPress(runs) {
  installPrograms();
  const { stop, ...site } = await startWordPress(Object.keys(VERSIONS).at(-1) as Version);
  try {
    // These two modules read the site's address as they load.
    process.env.WORDPRESS = JSON.stringify(site);
    const { addPuzzle, block, postWith, resetSite } = await import('../wordpress/site.js');
    const { editUrl, signIn } = await import('../wordpress/visitors.js');
    resetSite();
    const prepare = (context) => signIn(context, 'author');
    const cases = SIZES.map((size) => ({ path: editUrl(addPuzzle(listOf(size))), prepare }));
    const post = { path: postWith(block()).url };
    const [letters] = await interleaved(runs, [post], firstLetter);
    return [
      ...(await rowsFor('Plugin', runs, cases)),
      plain('First letter: a post, from PHP’s server, which has no gzip', letters, 'ms'),
    ];
  } finally {
    await stop();
  }
}
