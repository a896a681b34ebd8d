// Writes licences.txt: the project's licence, and that of each package which the site bundles.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { inRoot, ROOT } from '../paths.js';

/** The alphabets are generated from this package's data. */
const ALPHABETS_SOURCE = 'node_modules/cldr-misc-full';

/** The folder of each package from which these scripts take code. */
async function packagesIn(entryPoints: string[]): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    bundle: true,
    outdir: '.cache',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const files = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = files.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)].sort();
}

function licenceIn(folder: string): string {
  const file = readdirSync(inRoot(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`The site bundles ${folder}, which has no licence file.`);
  return readFileSync(inRoot(folder, file), 'utf8').trim();
}

export async function licences(entryPoints: string[]): Promise<string> {
  const sections = [`Five Letters\n\n${licenceIn('.')}`];
  for (const folder of [...(await packagesIn(entryPoints)), ALPHABETS_SOURCE])
    sections.push(`${folder.split('node_modules/').at(-1)}\n\n${licenceIn(folder)}`);
  return `${sections.join('\n\n\n')}\n`;
}
