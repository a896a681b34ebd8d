// Starts this machine's Chrome, Chromium or Edge for whole-page tests.
import { chromium, type Browser, type LaunchOptions } from 'playwright-core';
import { findChromium, PUPPETEER_ARGS, QUIET } from '../../scripts/test/find-browser.js';

function executable(): string {
  const path = findChromium();
  if (!path)
    throw new Error('This needs Chrome, Chromium or Edge. Install one, or set CHROME_PATH.');
  return path;
}

/** A headless browser, which the caller closes. */
export function launch({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  return chromium.launch({ executablePath: executable(), args: [...QUIET, ...args], ...options });
}

/**
 * The same by Puppeteer, which lets go of service workers. Under Playwright's debugger, a change of
 * worker can hang the page.
 */
export async function launchPuppeteer() {
  const { launch: start } = await import('puppeteer-core');
  return start({ executablePath: executable(), args: PUPPETEER_ARGS });
}
