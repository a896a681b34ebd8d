// A seeded random walk by one player with two devices, checked against the model at every step.
import { mulberry32 } from '../../src/engine/random.js';
import { serve } from '../support/serve.js';
import { check } from './check.js';
import { Model } from './model.js';
import { seriesFrom } from './series.js';
import { addTab, STEPS, ZONES } from './steps.js';
import { pagesFor } from './tab.js';

/** Each a few days before clocks change, or a month or a year ends. */
const STARTS = [
  '2026-03-05T09:00Z',
  '2026-03-26T21:00Z',
  '2026-10-22T12:00Z',
  '2026-12-29T18:00Z',
  '2028-02-26T06:00Z',
];
const TOLD = 15;

function diceOf(seed) {
  const random = mulberry32(seed);
  return {
    chance: (share) => random() < share,
    pick: (items) => items[Math.floor(random() * items.length)],
  };
}

/** Gives how often each kind of thing happened. `sabotage` is a script to run in every page. */
export async function walk(browser, { seed, steps, patience = 20_000, sabotage = '' }) {
  const dice = diceOf(seed);
  const start = Date.parse(dice.pick(STARTS));
  const allSeries = seriesFrom(start);
  const host = await serve({ pages: pagesFor(allSeries) });
  const [story, counts] = [[], {}];
  let actor = 'setting out,';
  function log(kind, detail = '') {
    counts[kind] = (counts[kind] ?? 0) + 1;
    story.push(`${actor} ${kind} ${detail}`);
  }
  const world = {
    dice,
    log,
    patience,
    url: host.url,
    now: start,
    allSeries,
    devices: [],
    backups: [],
    puzzles: {},
  };

  try {
    for (const name of ['phone', 'laptop']) {
      const reducedMotion = name === 'phone' ? 'no-preference' : 'reduce';
      const context = await browser.newContext({
        reducedMotion,
        viewport: { width: 400, height: 800 },
      });
      const device = { name, context, zone: dice.pick(ZONES), tabs: [], model: new Model() };
      world.devices.push(device);
      // tsx wraps named functions in a helper, which the page lacks.
      await context.addInitScript(`globalThis.__name = (value) => value; ${sabotage}`);
      await addTab(world, device);
      await check(world, device);
    }
    for (let step = 1; step <= steps; step++) {
      const device = world.devices[Number(dice.chance(0.3))];
      const tab = dice.pick(device.tabs);
      actor = `${step}. ${device.name}, tab ${device.tabs.indexOf(tab) + 1}:`;
      await dice.pick(STEPS)(world, device, tab);
      await check(world, device);
    }
    return counts;
  } catch (error) {
    throw new Error(
      `The walk with seed ${seed} failed after:\n${story.slice(-TOLD).join('\n')}\n\n${error.message}`,
      { cause: error },
    );
  } finally {
    await Promise.all([host.close(), ...world.devices.map(({ context }) => context.close())]);
  }
}
