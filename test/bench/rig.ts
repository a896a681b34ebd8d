// The phone that the benchmark measures on: a browser, a web host, and a new profile for every
// visit.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../support/browser.js';
import { serve, SITE } from '../support/serve.js';
import { PAGES } from './pages.js';

/**
 * Every visit is on one Saturday, ten years after the first puzzle: the same puzzles each time, and
 * room for a long history.
 */
export const TODAY = 3656;
const NOW = Date.UTC(2026, 0, 1 + TODAY, 11);

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOWDOWN = 4;
const PATIENCE = 120_000;

let rig;
const pages = { ...PAGES };

export async function closeRig() {
  const { browser, host } = rig ?? {};
  rig = undefined;
  await Promise.all([browser?.close(), host?.close()]);
}

/** Runs in every page. Playwright's own clock and locators would add their work to the figures. */
function equip(now) {
  const real = Date.now;
  const ahead = now - real();
  Date.now = () => real() + ahead;
  const deep = (selector, root: ParentNode = document) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? deep(selector, shadowRoot) : [],
    ),
  ];
  /**
   * A task that is posted during a frame runs once that frame is painted. After a press, Chromium
   * holds back less urgent ones.
   */
  const painted = () =>
    (window as any).scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
  Object.assign(window, { bench: { deep, painted } });
}

/**
 * A history is stored from a page that is then closed, so that the visit must fetch it from the
 * browser's storage.
 */
async function store(context, url, history) {
  const [writer, reader] = [await context.newPage(), await context.newPage()];
  await writer.goto(`${url}blank.html`);
  await writer.evaluate(
    (text) => void Object.assign(localStorage, JSON.parse(text)),
    JSON.stringify(history),
  );
  // Writes that are still on their way are lost when their page closes.
  await reader.goto(`${url}blank.html`);
  await reader.waitForFunction(
    (count) => localStorage.length === count,
    Object.keys(history).length,
    { polling: 50 },
  );
  await Promise.all([writer.close(), reader.close()]);
}

/** A first visit, in a tab that is closed once the service worker holds the site. */
async function install(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction('navigator.serviceWorker.controller', null, { polling: 100 });
  await page.close();
  // A page's throttling misses its worker's requests, so the host delays the one that it makes.
  const body = readFileSync(join(SITE, 'site.json'), 'utf8');
  pages['site.json'] = { then: (reply) => sleep(NETWORK.latency, { body }).then(reply) };
}

/**
 * Gives `use` a blank page, and `go` to open a path in it. `probe` runs before the page's own
 * scripts. Any exception in the page fails.
 */
export async function visit(
  { throttled = true, history, isSecondVisit, probe, ...options }: any,
  use,
) {
  if (!existsSync(join(SITE, 'five-letters.js')))
    throw new Error(`There is no built site in ${SITE}. Run npm run build.`);
  const { browser, host } = (rig ??= {
    browser: await launch(),
    host: await serve({ pages, gzip: true }),
  });
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    ...options,
  });
  try {
    context.setDefaultTimeout(PATIENCE);
    if (history) await store(context, host.url, history);
    // tsx wraps named functions in a helper, which the page lacks.
    await context.addInitScript(
      `globalThis.__name = (value) => value; (${equip})(${NOW}); ${probe ? `(${probe})();` : ''}`,
    );
    if (isSecondVisit) await install(context, host.url);
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    if (throttled) {
      await cdp.send('Network.enable');
      await cdp.send('Network.emulateNetworkConditions', NETWORK);
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    }
    const go = (path, waitUntil = 'networkidle') =>
      page.goto(new URL(path, host.url).href, { waitUntil });
    const thrown = new Promise((_, reject) => page.on('pageerror', reject));
    return await Promise.race([use({ page, cdp, go, browser }), thrown]);
  } finally {
    delete pages['site.json'];
    await context.close();
  }
}
