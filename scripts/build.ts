// `npm run build`: dist/site, a zip of it, the WordPress plugin, dist/lib and docs/api.md.
// With `--site`, the site alone.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { apiPage } from './build/api.js';
import { buildLibrary } from './build/library.js';
import { buildSite } from './build/site.js';
import { PLUGIN_ZIP } from './build/wordpress.js';
import { contentsOf, zip } from './build/zip.js';
import { command } from './command.js';
import { inRoot } from './paths.js';

await command(async () => {
  const { values } = parseArgs({ options: { site: { type: 'boolean' } } });
  const site = inRoot('dist/site');
  const { stamp, widget } = await buildSite(site);
  console.log(`Built dist/site, release ${stamp}.`);
  if (values.site) return;

  // The site's files stand at the top of its zip, as static hosts expect.
  writeFileSync(inRoot('dist/five-letters-site.zip'), zip(contentsOf(site)));
  copyFileSync(join(site, PLUGIN_ZIP), inRoot('dist', PLUGIN_ZIP));
  await buildLibrary(inRoot('dist/lib'), site, widget);
  mkdirSync(inRoot('docs'), { recursive: true });
  writeFileSync(inRoot('docs/api.md'), apiPage());
  console.log(`Wrote dist/five-letters-site.zip, dist/${PLUGIN_ZIP}, dist/lib and docs/api.md.`);
});
