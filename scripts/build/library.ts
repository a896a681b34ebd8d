// Builds the npm package's folder: unbundled modules, their types, the elements' manifest, and the
// bundle for a script tag.
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { filesIn, inRoot, ROOT } from '../paths.js';
import { SCRIPT_TARGET } from './floor.js';
import { manifest } from './manifest.js';

function compile(folder: string): void {
  const tsc = inRoot('node_modules/typescript/bin/tsc');
  const command = [tsc, '--project', 'tsconfig.lib.json', '--outDir', folder];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The library does not compile:\n${stdout}`);
}

/** An import of any package but Lit. */
const OTHER_PACKAGE = /^(import|export)\b[^;]* from '(?!\.|lit\b)/m;

const onlyPackages: Plugin = {
  name: 'only-packages',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^(\.|lit\b)/ }, ({ kind, importer }) =>
      kind === 'entry-point' || importer.includes('node_modules') ? undefined : { external: true },
    ),
};

/** Puts what a module takes from other packages into it, so that ours depends on Lit alone. */
async function inlinePackages(folder: string): Promise<void> {
  const users = filesIn(folder)
    .filter((file) => file.endsWith('.js'))
    .map((file) => join(folder, file))
    .filter((file) => OTHER_PACKAGE.test(readFileSync(file, 'utf8')));
  await build({
    entryPoints: users,
    outbase: folder,
    outdir: folder,
    allowOverwrite: true,
    nodePaths: [inRoot('node_modules')],
    bundle: true,
    format: 'esm',
    target: SCRIPT_TARGET,
    plugins: [onlyPackages],
    banner: { js: '/*! Includes other packages. See bundle/licences.txt in this package. */' },
  });
}

/** The compiler does not copy a file of declarations, nor may a module import one. */
function addReactTypes(folder: string): void {
  cpSync(inRoot('src/react.d.ts'), join(folder, 'react.d.ts'));
  appendFileSync(join(folder, 'five-letters.d.ts'), "import './react.js';\n");
}

/** `widget` names the files of the built `site` that a script tag needs. */
export async function buildLibrary(folder: string, site: string, widget: string[]): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  compile(folder);
  await inlinePackages(folder);
  addReactTypes(folder);
  writeFileSync(join(folder, 'custom-elements.json'), JSON.stringify(manifest(), null, 2));
  for (const file of widget) cpSync(join(site, file), join(folder, 'bundle', file));
}
