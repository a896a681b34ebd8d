// Builds the npm package's folder: unbundled modules, their types, the manifest, and the bundle for a script tag.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot, ROOT } from '../paths.js';
import { manifest } from './manifest.js';

/** `widget` names the files of the built `site` that a script tag needs. */
export function buildLibrary(folder: string, site: string, widget: string[]): void {
  rmSync(folder, { recursive: true, force: true });
  const tsc = [
    inRoot('node_modules/typescript/bin/tsc'),
    '--project',
    'tsconfig.lib.json',
    '--outDir',
    folder,
  ];
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The library does not compile:\n${stdout}`);
  writeFileSync(join(folder, 'custom-elements.json'), JSON.stringify(manifest(), null, 2));
  for (const file of widget) cpSync(join(site, file), join(folder, 'bundle', file));
}
