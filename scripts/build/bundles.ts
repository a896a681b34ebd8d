// Bundles the module, its extras, and the form that has everything in it.
import { readFile } from 'node:fs/promises';
import { defaultMinifyOptions, minifyHTMLLiterals } from '@literals/html-css-minifier';
import { build, type Plugin } from 'esbuild';
import { IMPORTS } from '../../src/generated/imports.js';
import { ROOT } from '../paths.js';

const ENTRY = 'src/five-letters.ts';
const NOTICE = '/*! Five Letters, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */';
/** Has Chrome compile the module on another thread as it arrives, and not function by function on the page's. It must come first. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n';

/** Holds the stamp's place in the module until the whole build has been hashed. */
export const UNSTAMPED = '__STAMP__';

/** White space between tags shrinks to one space, never to none: it may be all that parts two words. */
const minifyOptions = { ...defaultMinifyOptions, conservativeCollapse: true };

const templates: Plugin = {
  name: 'templates',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!/\b(css|html)`/.test(source)) return undefined;
      const minified = await minifyHTMLLiterals(source, { fileName: path, minifyOptions });
      return { contents: minified?.code ?? source, loader: 'ts' };
    }),
};

/** With no import of its own to try, the module fetches each extra by its stamped name. */
const extrasBeside: Plugin = {
  name: 'extras-beside',
  setup: (bundler) =>
    bundler.onLoad({ filter: /generated[\\/]imports\.ts$/ }, () => ({
      contents: `export const IMPORTS = {}, STAMP = '${UNSTAMPED}';`,
    })),
};

const selfContained: Plugin = {
  name: 'self-contained',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@?lit\b|\/five-letters\.js$|\/imports\.js$/ }, ({ path }) => ({
      errors: [{ text: `An extra must not import ${path}: the module hands it what it needs.` }],
    })),
};

async function bundle(entry: string, ...plugins: Plugin[]): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    plugins: [...plugins, templates],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    minify: true,
    legalComments: 'none',
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0].text;
}

/** One module that fetches nothing. */
export const bundleStandalone = async (): Promise<string> => NOTICE + (await bundle(ENTRY));

/** `five-letters.js`, with `UNSTAMPED` in it; and each extra's id, such as `ladder-fr`, with its code. */
export async function bundleWidget(): Promise<{ module: string; extras: [string, string][] }> {
  const module = COMPILE_EARLY + NOTICE + (await bundle(ENTRY, extrasBeside));
  const extras: [string, string][] = [];
  for (const id of Object.keys(IMPORTS)) {
    const entry = id.replace(/^(.+)-(\w+)$/, 'src/generated/$2/$1.ts');
    extras.push([id, await bundle(entry, selfContained)]);
  }
  return { module, extras };
}
