// `npm run build`: dist/site, a zip of it, dist/lib and docs/api.md. With `--site`, the site alone.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { apiPage } from './build/api.js';
import { buildLibrary } from './build/library.js';
import { buildSite } from './build/site.js';
import { command } from './command.js';
import { filesIn, inRoot } from './paths.js';

/** The files stand at the top of the zip, as static hosts expect. The fixed date makes equal builds equal zips. */
const zipOf = (folder: string): Uint8Array =>
  zipSync(
    Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file))])),
    {
      level: 9,
      mtime: new Date(2026, 0, 1),
    },
  );

await command(async () => {
  const { values } = parseArgs({ options: { site: { type: 'boolean' } } });
  const site = inRoot('dist/site');
  const { stamp, widget } = await buildSite(site);
  console.log(`Built dist/site, release ${stamp}.`);
  if (values.site) return;

  writeFileSync(inRoot('dist/five-letters-site.zip'), zipOf(site));
  buildLibrary(inRoot('dist/lib'), site, widget);
  mkdirSync(inRoot('docs'), { recursive: true });
  writeFileSync(inRoot('docs/api.md'), apiPage());
  console.log('Wrote dist/five-letters-site.zip, dist/lib and docs/api.md.');
});
