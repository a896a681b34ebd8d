// The browser's time, its timers, and a way to do long work without blocking the page.
import type { Cancel, Clock } from './platform.js';

const SLICE_MS = 8;
/** An idle job runs after this long at the latest. Chromium can leave even a quiet page waiting. */
const LONGEST_IDLE_WAIT_MS = 300;

function after(milliseconds: number, run: () => void): Cancel {
  const timer = setTimeout(run, milliseconds);
  return () => clearTimeout(timer);
}

export function whenIdle(run: () => void): void {
  // Safari has no idle callbacks.
  if ('requestIdleCallback' in globalThis) {
    requestIdleCallback(run, { timeout: LONGEST_IDLE_WAIT_MS });
  } else {
    setTimeout(run, 50);
  }
}

export const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume));

export const inSlices: Clock['inSlices'] = async (items, visit, isWanted = () => true) => {
  // The caller's task has done other work already, so the first slice is one item.
  let sliceStart = -SLICE_MS;
  for (const item of items) {
    visit?.(item);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await pause();
    if (!isWanted()) return;
    sliceStart = performance.now();
  }
};

export const browserClock: Clock = { now: () => Date.now(), after, whenIdle, pause, inSlices };
