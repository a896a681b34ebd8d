// Builds the static site: the module, its extras and the pages.
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { filesIn, inRoot } from '../paths.js';
import { bundleStandalone, bundleWidget, UNSTAMPED } from './bundles.js';
import { buildPages } from './pages.js';

export interface Site {
  stamp: string;
  /** What the widget needs without the pages: the module, its extras and their licences. */
  widget: string[];
}

const licences = (): string =>
  `Five Letters\n\n${readFileSync(inRoot('LICENSE'), 'utf8')}\n\nLit\n\n${readFileSync(inRoot('node_modules/lit/LICENSE'), 'utf8')}`;

function hashOf(folder: string): string {
  const hash = createHash('sha256');
  for (const file of filesIn(folder))
    hash.update(`\0${file}\0`).update(readFileSync(join(folder, file)));
  return hash.digest('hex').slice(0, 8);
}

/** Replaces a folder with the site. If the build fails, the folder stays as it was. */
export async function buildSite(folder: string): Promise<Site> {
  const [{ module, extras }, standalone] = await Promise.all([bundleWidget(), bundleStandalone()]);

  async function write(site: string, stamp: string): Promise<Site> {
    const files = [
      ['five-letters.js', module.replaceAll(UNSTAMPED, stamp)],
      ['licences.txt', licences()],
      ...extras.map(([id, code]) => [`${id}-${stamp}.js`, code]),
    ];
    rmSync(site, { recursive: true, force: true });
    mkdirSync(site, { recursive: true });
    for (const [name, text] of files) writeFileSync(join(site, name), text);
    await buildPages({ site, stamp, standalone });
    return { stamp, widget: files.map(([name]) => name) };
  }

  // The stamp is the hash of a trial build, so that a change to any file, a page too, makes a new release.
  const trial = mkdtempSync(join(tmpdir(), 'five-letters-site-'));
  try {
    await write(trial, '00000000');
    return await write(folder, hashOf(trial));
  } finally {
    rmSync(trial, { recursive: true, force: true });
  }
}
