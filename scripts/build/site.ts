// Builds the static site: the module, its extras and the pages.
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundleWidget, UNSTAMPED } from './bundles.js';
import { fileList, HEADERS, serviceWorker } from './hosting.js';
import { licences } from './licences.js';
import { buildPages, pageNames, type Files } from './pages.js';
import { PLUGIN_ZIP, pluginZip } from './wordpress.js';

export interface Site {
  /** Names the release. It is a hash of the whole site, so a change to any file makes a new one. */
  stamp: string;
  /** What the widget needs without the pages: the module, its loader, extras and licences. */
  widget: string[];
}

function hashOf(files: Files): string {
  const hash = createHash('sha256');
  for (const path of Object.keys(files).sort()) hash.update(`\0${path}\0`).update(files[path]);
  return hash.digest('hex').slice(0, 8);
}

/** Replaces a folder with the site. If the code does not build, the folder stays as it was. */
export async function buildSite(folder: string): Promise<Site> {
  const [scripts, pages] = await Promise.all([bundleWidget(), buildPages()]);
  const entries = ['src/five-letters.ts', ...pageNames().map((name) => `demo/${name}/main.ts`)];
  const widget = { ...scripts, 'licences.txt': await licences(entries) };
  const files: Files = { ...widget, ...pages, _headers: HEADERS };
  files['service-worker.js'] = await serviceWorker(Object.keys(files));
  files['files.json'] = fileList([...Object.keys(files), 'files.json', PLUGIN_ZIP]);

  const stamp = hashOf(files);
  const stamped = (text: string): string => text.replaceAll(UNSTAMPED, stamp);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, stamped(path));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' ? stamped(content) : content);
  }

  // The plugin is made from the finished files. The builder offers it for download.
  const widgetFiles = Object.keys(widget).map(stamped);
  writeFileSync(join(folder, PLUGIN_ZIP), await pluginZip(folder, widgetFiles));
  return { stamp, widget: widgetFiles };
}
