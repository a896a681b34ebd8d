// What each test file shares: a clean site, one browser, and checks that follow every test.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import type { Browser } from 'playwright-core';
import { launch } from '../support/browser.js';
import { assertQuietServer, resetSite } from './site.js';
import { elsewhere, LOOPBACK_ONLY, visitor, type Visitor } from './visitors.js';

/** Gives a function that opens a visitor, who is closed when the test ends. */
export function suite(options?: Parameters<typeof resetSite>[0]) {
  const visitors: Visitor[] = [];
  let browser: Browser;

  before(async () => {
    resetSite(options);
    browser = await launch(LOOPBACK_ONLY);
  });
  after(() => browser?.close());
  afterEach(async () => {
    const finished = visitors.splice(0);
    for (const { page } of finished) await page.context().close();
    assert.deepEqual(finished.flatMap(elsewhere), []);
    const errors = finished.flatMap((each) => each.errors);
    assert.deepEqual(
      errors.filter((stack) => stack.includes('five-letters')),
      [],
    );
    assertQuietServer();
  });

  return async (who?: Parameters<typeof visitor>[1]) => {
    visitors.push(await visitor(browser, who));
    return visitors.at(-1)!;
  };
}
