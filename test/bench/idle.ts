// Counts the timers of a widget that is left alone: those that fire while it is watched, and those
// still set for before midnight.
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost } from './figures.js';
import { findButton, press, tap, untilStatus, winningToday } from './hands.js';
import { GAMES } from './pages.js';
import { visit } from './rig.js';

const SETTLE = 2000;
const WATCH = 3000;

function probe() {
  const timers = { fired: 0, waiting: new Map() };
  const kinds = [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['requestIdleCallback', 'cancelIdleCallback'],
  ];
  for (const [start, stop] of kinds) {
    const [set, clear] = [window[start], window[stop]];
    window[start] = (act, delay, ...more) => {
      const counted = (...given) => {
        timers.fired++;
        if (start !== 'setInterval') timers.waiting.delete(start + id);
        act(...given);
      };
      const id = set(counted, delay, ...more);
      timers.waiting.set(start + id, Date.now() + (+delay || 0));
      return id;
    };
    window[stop] = (id) => (timers.waiting.delete(start + id), clear(id));
  }
  (window as any).bench.timers = timers;
}

async function count(page) {
  await sleep(SETTLE);
  await page.evaluate('bench.timers.fired = 0');
  await sleep(WATCH);
  const { fired, due } = await page.evaluate(
    '({ fired: bench.timers.fired, due: [...bench.timers.waiting.values()] })',
  );
  const midnight = await page.evaluate(() => new Date(Date.now()).setHours(24, 0, 0, 0));
  return fired + due.filter((time) => time < midnight - 1000).length;
}

/** A headless browser has no tab that is really hidden, so the page is told that it is. */
function hideTab(hidden) {
  const values = { hidden, visibilityState: hidden ? 'hidden' : 'visible' };
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(document, name, { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}

const styled = (page, text) =>
  page.evaluate(
    (css) => void (document.querySelector<any>('five-letters').style.cssText = css),
    text,
  );

/** Each state follows from the one before. */
const statesOf = (page, inputs) => ({
  'untouched board': async () => {},
  'game under way': () => press(page, inputs.slice(0, -1)),
  countdown: () => press(page, inputs.slice(-1)).then(() => findButton(page, 'Share')),
  'finished, tab hidden': () => page.evaluate(hideTab, true),
  'finished, out of view': () =>
    page.evaluate(hideTab, false).then(() => styled(page, 'margin-top: 300vh')),
  'finished, not displayed': () => styled(page, 'display: none'),
  'finished, under a panel': () => styled(page, '').then(() => tap(page, 'Statistics')),
  removed: () => page.evaluate(() => document.querySelector('five-letters').remove()),
});

const countsOn = (path, game) =>
  visit({ throttled: false, probe, timezoneId: 'Europe/London' }, async ({ page, go }) => {
    await go(path);
    await untilStatus(page, 'playing');
    const counts = {};
    for (const [name, reach] of Object.entries(statesOf(page, await winningToday(game, 'en')))) {
      await reach();
      counts[name] = await count(page);
    }
    return counts;
  });

export async function benchIdle() {
  const pages = [['index.html', 'guess'], ...GAMES.map((game) => [`${game}-en.html`, game])];
  const counts = [];
  for (const [path, game] of pages) counts.push(await countsOn(path, game));
  return Object.keys(counts[0]).map((state) => {
    const most = Math.max(...counts.map((each) => each[state]));
    const note = pages
      .flatMap(([path], index) => (counts[index][state] ? `${path} ${counts[index][state]}` : []))
      .join(', ');
    if (state === 'countdown')
      return {
        figure: `Timers in ${WATCH / 1000} s: visible countdown`,
        value: most,
        unit: 'timers',
        note,
      };
    return atMost(`Timers in ${WATCH / 1000} s: ${state}`, most, 'timers', 0, note);
  });
}
