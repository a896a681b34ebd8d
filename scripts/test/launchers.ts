// Starts Chromium, Firefox and WebKit for the element tests.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import type { BrowserLauncher } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { findChromium, findCommand, findFirefox, PUPPETEER_ARGS } from './find-browser.js';

function needed(path: string | undefined, what: string): string {
  if (!path) throw new Error(`The element tests need ${what}.`);
  return path;
}

/** Fixes the name in the report, which a launcher would otherwise choose as it starts. */
const named = (name: string, launcher: BrowserLauncher): BrowserLauncher =>
  Object.defineProperty(launcher, 'name', { get: () => name, set: () => undefined });

function chromium(): BrowserLauncher {
  const executablePath = needed(
    findChromium(),
    'Chrome, Chromium or Edge: install one, or set CHROME_PATH',
  );
  return named(
    'Chromium',
    chromeLauncher({ launchOptions: { executablePath, args: PUPPETEER_ARGS } }),
  );
}

function firefox(): BrowserLauncher {
  const executablePath = needed(findFirefox(), 'Firefox: install it, or set FIREFOX_PATH');
  return named(
    'Firefox',
    chromeLauncher({ launchOptions: { browser: 'firefox', executablePath } }),
  );
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/**
 * WebKitGTK has no headless mode, so its driver gets a display of its own. Both end with this
 * process.
 */
async function startWebKitDriver(): Promise<number> {
  const xvfb = needed(findCommand('Xvfb'), "Xvfb for WebKit: Debian's xvfb");
  const driver = needed(
    findCommand('WebKitWebDriver'),
    "WebKitWebDriver: Debian's webkit2gtk-driver",
  );
  const children: ChildProcess[] = [];
  process.once('exit', () => children.forEach((child) => child.kill()));

  const screen = spawn(
    xvfb,
    ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  children.push(screen);
  const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
  const port = await freePort();
  children.push(
    spawn(driver, [`--port=${port}`, '--host=127.0.0.1'], {
      stdio: 'ignore',
      env: { ...process.env, DISPLAY: `:${parseInt(display)}` },
    }),
  );

  for (let tries = 0; tries < 300; tries++) {
    if (await fetch(`http://127.0.0.1:${port}/status`).catch(() => pause(100))) return port;
  }
  throw new Error('WebKitWebDriver did not answer within 30 seconds.');
}

async function webkit(): Promise<BrowserLauncher> {
  const { webdriverLauncher } = await import('@web/test-runner-webdriver');
  const capabilities = { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true };
  const launcher = webdriverLauncher({
    hostname: '127.0.0.1',
    port: await startWebKitDriver(),
    capabilities,
  });
  // The launcher holds all the keys of a text down together, which loses a repeated letter.
  const sendKeys = launcher.sendKeys.bind(launcher);
  launcher.sendKeys = async (session, keys): Promise<void> => {
    for (const key of keys) await sendKeys(session, [key]);
  };
  return named('WebKit', launcher);
}

const LAUNCHERS = new Map<string, () => BrowserLauncher | Promise<BrowserLauncher>>(
  Object.entries({ chromium, firefox, webkit }),
);

/**
 * One launcher for each name in a comma-separated list. With no list: Chromium, or Firefox where it
 * stands alone.
 */
export function launchers(list?: string): Promise<BrowserLauncher[]> {
  const names = list || (!findChromium() && findFirefox() ? 'firefox' : 'chromium');
  return Promise.all(
    names.split(',').map((name) => {
      const launcher = LAUNCHERS.get(name.trim().toLowerCase());
      if (!launcher)
        throw new Error(`BROWSERS takes ${[...LAUNCHERS.keys()].join(', ')}; not "${name}".`);
      return launcher();
    }),
  );
}
