// Finds the browsers that this machine has.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, Cache } from '@puppeteer/browsers';
import { inRoot } from '../paths.js';

/** Where a downloaded browser is kept. */
export const BROWSER_CACHE = inRoot('.cache/browsers');

/** This list takes the place of Playwright's own, so it also holds what the tests need of that. */
const UNWANTED_FEATURES = [
  // Each new window prepares pages for its address bar, which doubles the cost of a test's visit.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These ask other hosts for things.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // A page that is held back after a navigation drops the first presses.
  'PaintHolding',
];

/** Keeps Chromium from work of its own, such as calling home, which slows every test. */
export const QUIET = [
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** Chromium refuses to run as root inside its sandbox. Playwright sees to that itself. */
export const PUPPETEER_ARGS = process.getuid?.() === 0 ? [...QUIET, '--no-sandbox'] : QUIET;

const { env } = process;

const under = (folders: (string | undefined)[], names: string[]): string[] =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));

const onPath = (...commands: string[]): string[] =>
  under(env.PATH?.split(delimiter) ?? [], commands);
const onWindows = (...programs: string[]): string[] =>
  under([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], programs);
const onMac = (app: string, program = app): string[] =>
  under(
    ['/Applications', join(homedir(), 'Applications')],
    [`${app}.app/Contents/MacOS/${program}`],
  );

function named(variable: string): string | undefined {
  const path = env[variable];
  if (path && !existsSync(path))
    throw new Error(`${variable} is ${path}, and there is no such file.`);
  return path || undefined;
}

export const findCommand = (command: string): string | undefined =>
  onPath(command).find(existsSync);

/**
 * Chrome, Chromium or Edge. `CHROME_PATH` wins, and a download into the project's cache comes last.
 */
export const findChromium = (): string | undefined =>
  named('CHROME_PATH') ??
  [
    ...onPath(
      'google-chrome',
      'google-chrome-stable',
      'chromium',
      'chromium-browser',
      'microsoft-edge',
      'microsoft-edge-stable',
    ),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((app) => onMac(app)),
    ...onWindows(
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ),
    ...new Cache(BROWSER_CACHE)
      .getInstalledBrowsers()
      .flatMap(({ browser, executablePath }) =>
        browser === Browser.CHROME ? [executablePath] : [],
      ),
  ].find(existsSync);

/** Firefox. `FIREFOX_PATH` wins. */
export const findFirefox = (): string | undefined =>
  named('FIREFOX_PATH') ??
  [
    ...onPath('firefox', 'firefox-esr'),
    ...onMac('Firefox', 'firefox'),
    ...onWindows('Mozilla Firefox/firefox.exe'),
  ].find(existsSync);
