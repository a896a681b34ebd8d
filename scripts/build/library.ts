// Builds the npm package's folder: unbundled modules, their types, the elements' manifest, and the
// bundle for a script tag.
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { inRoot, ROOT } from '../paths.js';
import { manifest } from './manifest.js';

function compile(folder: string): void {
  const tsc = inRoot('node_modules/typescript/bin/tsc');
  const command = [tsc, '--project', 'tsconfig.lib.json', '--outDir', folder];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The library does not compile:\n${stdout}`);
}

/** Puts the part of fflate that backups use into the package, which then depends on Lit alone. */
function inlineGzip(folder: string): void {
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['src/platform/backup/gzip.ts'],
    outfile: join(folder, 'platform/backup/gzip.js'),
    bundle: true,
    external: ['../clock.js'],
    format: 'esm',
    banner: { js: '/*! Includes fflate, MIT. See bundle/licences.txt in this package. */' },
  });
}

/** The compiler does not copy a file of declarations, nor may a module import one. */
function addReactTypes(folder: string): void {
  cpSync(inRoot('src/react.d.ts'), join(folder, 'react.d.ts'));
  appendFileSync(join(folder, 'five-letters.d.ts'), "import './react.js';\n");
}

/** `widget` names the files of the built `site` that a script tag needs. */
export function buildLibrary(folder: string, site: string, widget: string[]): void {
  rmSync(folder, { recursive: true, force: true });
  compile(folder);
  inlineGzip(folder);
  addReactTypes(folder);
  writeFileSync(join(folder, 'custom-elements.json'), JSON.stringify(manifest(), null, 2));
  for (const file of widget) cpSync(join(site, file), join(folder, 'bundle', file));
}
