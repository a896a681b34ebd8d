// The longest task on the main thread once the board is playable, unthrottled, read from a trace of
// a tour.
import { LANGUAGES } from '../../src/languages/languages.js';
import { decade } from './decade.js';
import { interleaved, median, rounded, under } from './figures.js';
import { untilStatus } from './hands.js';
import { GAMES } from './pages.js';
import { visit } from './rig.js';
import { tourOf } from './tour.js';

const CATEGORIES = ['toplevel', 'blink.user_timing'];
const TASK = 'ThreadControllerImpl::RunTask';
const NAMED = 3;

/** The board is playable from the first frame that shows it. */
function probe() {
  const mark = () => (window as any).bench.painted().then(() => performance.mark('step idle'));
  addEventListener('fl-ready', () => requestAnimationFrame(mark), { once: true });
}

/** Each step's longest task, in milliseconds by the clock and by the processor. */
function longestIn({ traceEvents }) {
  const marks = traceEvents
    .filter(({ name }) => name.startsWith('step '))
    .sort((a, b) => a.ts - b.ts);
  const [{ pid, tid }] = marks;
  const tasks = traceEvents.filter(
    (event) => event.name === TASK && event.dur && event.pid === pid && event.tid === tid,
  );
  if (!tasks.length) throw new Error(`This browser's trace has no ${TASK}.`);
  return marks.map(({ name, ts }, index) => {
    const within = tasks.filter(
      (task) => task.ts > ts && task.ts < (marks[index + 1]?.ts ?? Infinity),
    );
    const { dur, tdur = dur } = within.reduce((a, b) => (b.dur > a.dur ? b : a), { dur: 0 });
    return { step: name.slice('step '.length), time: dur / 1000, busy: tdur / 1000 };
  });
}

const trace = ({ game, lang, history }) =>
  visit(
    { throttled: false, probe, history, permissions: ['clipboard-write'] },
    async ({ page, go, browser }) => {
      const steps = await tourOf(game, lang);
      await browser.startTracing(page, { categories: CATEGORIES });
      await go(`${game}-${lang}.html`);
      await untilStatus(page, 'playing');
      for (const [name, take] of steps) {
        await page.evaluate((step) => void performance.mark(`step ${step}`), name);
        await take(page);
      }
      return longestIn(JSON.parse(await browser.stopTracing()));
    },
  );

/**
 * The figure is the median, over the runs, of each run's longest task. The note names the slowest
 * steps.
 */
async function rowsFor(runs, cases, title) {
  const results = await interleaved(runs, cases, trace);
  return results.map((tours, index) => {
    const middle = (place, kind) => rounded(median(tours.map((steps) => steps[place][kind])));
    const steps = tours[0].map(({ step }, place) => ({
      step,
      time: middle(place, 'time'),
      busy: middle(place, 'busy'),
    }));
    const slowest = steps.sort((a, b) => b.time - a.time).slice(0, NAMED);
    const note = slowest.map(({ step, time, busy }) => `${step} ${time} (CPU ${busy})`).join(', ');
    const longest = median(tours.map((tour) => Math.max(...tour.map(({ time }) => time))));
    return under(
      `${title}, unthrottled: ${cases[index].game} (${cases[index].lang})`,
      longest,
      'ms',
      50,
      note,
    );
  });
}

export const benchTasks = (runs) =>
  rowsFor(
    runs,
    GAMES.flatMap((game) => LANGUAGES.map((lang) => ({ game, lang }))),
    'Longest task',
  );

export async function benchDecadeTasks(runs) {
  const history = await decade();
  return rowsFor(
    runs,
    GAMES.map((game) => ({ game, lang: 'en', history })),
    'Longest task, ten years',
  );
}
