// Bundles the module, its extras, the loader, and the scripts and styles of pages.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  defaultMinifyOptions,
  defaultStrategy,
  minifyHTMLLiterals,
} from '@literals/html-css-minifier';
import { build, transform, type BuildOptions, type Plugin } from 'esbuild';
import { IMPORTS } from '../../src/generated/imports.js';
import { builtInModule } from '../generate/extras.js';
import { IN_SPLIT_BUILD } from '../../src/platform/preload.js';
import { ROOT } from '../paths.js';
import { lowerElementStyles, lowerPageStyles, SCRIPT_TARGET } from './floor.js';

/** Code by file name. */
export type Scripts = Record<string, string>;

const ENTRY = 'src/five-letters.ts';
const NOTICE = '/*! Five Letters, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */';

/** Has Chromium compile a file while it downloads. That pays where most of the file runs at once. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Holds the stamp's place in the code until the whole build has been hashed. */
export const UNSTAMPED = '__STAMP__';

/** The module that the site's pages and the loader run. */
export const SPLIT_MODULE = `start-${UNSTAMPED}.js`;

/** White space between tags shrinks to one space, not to none: it may separate two words. */
const minifyOptions = { ...defaultMinifyOptions, conservativeCollapse: true };
const strategy = {
  ...defaultStrategy,
  // The result goes back into a template literal, where a backslash would start an escape.
  minifyCSS: (css: string) => (css.includes('\\') ? css : lowerElementStyles(css)),
};

/** Minifies Lit's `html` and `css` templates. */
const templates: Plugin = {
  name: 'templates',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!/\b(css|html)`/.test(source)) return undefined;
      const options = { fileName: path, minifyOptions, strategy };
      const minified = await minifyHTMLLiterals(source, options);
      return { contents: minified?.code ?? source, loader: 'ts' };
    }),
};

/** Empties the table of bundled extras, so that the module fetches each by its stamped name. */
const extrasBeside: Plugin = {
  name: 'extras-beside',
  setup: (bundler) =>
    bundler.onLoad({ filter: /generated[\\/]imports\.ts$/ }, () => ({
      contents: `export const IMPORTS = {}, STAMP = '${UNSTAMPED}';`,
    })),
};

/**
 * Each copy of Lit makes a Trusted Types policy, and a browser allows each name once. So a page's
 * own copy takes the site's name, and leaves `lit-html` to the game.
 */
const sitePolicyName: Plugin = {
  name: 'site-policy-name',
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/]lit-html\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return { contents: source.replace('createPolicy("lit-html"', 'createPolicy("five-letters"') };
    }),
};

/** Leaves the words out of the split build, which fetches them like any other extra. */
const fewerBuiltIn: Plugin = {
  name: 'fewer-built-in',
  setup: (bundler) =>
    bundler.onLoad({ filter: /generated[\\/]built-in\.ts$/ }, () => ({
      contents: builtInModule(IN_SPLIT_BUILD.map((name) => [name, name])).join('\n'),
      loader: 'ts',
    })),
};

const selfContained: Plugin = {
  name: 'self-contained',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@?lit\b|\/five-letters\.js$|\/imports\.js$/ }, ({ path }) => ({
      errors: [{ text: `An extra must not import ${path}: the module hands it what it needs.` }],
    })),
};

async function bundleAll(options: BuildOptions): Promise<Scripts> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    outdir: '.cache',
    bundle: true,
    target: SCRIPT_TARGET,
    minify: true,
    legalComments: 'none',
    logLevel: 'silent',
    ...options,
    plugins: [...(options.plugins ?? []), templates],
    write: false,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  return Object.values(await bundleAll({ ...options, entryPoints: [entry] }))[0];
}

const AS_MODULES: BuildOptions = { format: 'esm', charset: 'utf8' };

const bundleModule = (entry: string, ...plugins: Plugin[]): Promise<string> =>
  bundle(entry, { ...AS_MODULES, plugins });

/** A classic script, which runs where modules are refused: in a sandboxed frame, or from disk. */
export const bundleScript = (entry: string, options: BuildOptions = {}): Promise<string> =>
  bundle(entry, { format: 'iife', ...options });

/**
 * A classic script `name.js`, and beside it a self-contained module for each `import()` in it.
 * A module's name ends in a hash of its code, and then `suffix`.
 */
export async function bundleWithChunks(
  entry: string,
  name: string,
  options: BuildOptions = {},
  suffix = '',
): Promise<Scripts> {
  const files: Scripts = {};
  const chunks: Plugin = {
    name: 'chunks',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined;
        const code = await bundleModule(join(resolveDir, path), ...(options.plugins ?? []));
        const hash = createHash('sha256').update(code).digest('hex').slice(0, 8);
        const file = `${basename(path, '.js')}-${hash}${suffix}.js`;
        files[file] = code;
        return { path: `./${file}`, external: true };
      }),
  };
  const plugins = [chunks, ...(options.plugins ?? [])];
  files[`${name}.js`] = await bundleScript(entry, { ...options, plugins });
  return files;
}

/** The scripts of a page that also loads the module. Its chunks are named after it. */
export async function bundlePageScripts(page: string): Promise<Scripts> {
  const options = { plugins: [sitePolicyName, extrasBeside] };
  const name = `${page}-${UNSTAMPED}`;
  return bundleWithChunks(`demo/${page}/main.ts`, name, options, `-${name}`);
}

/** A classic script that browsers far below the floor can parse, so as to say that they are. */
export const bundleForAnyBrowser = (entry: string): Promise<string> =>
  bundleScript(entry, {
    target: 'es2015',
    // Some optimisers' minifiers strip the spaces inside template literals.
    supported: { 'template-literal': false },
    plugins: [extrasBeside],
  });

/** A style sheet, with the sheets that it imports. */
export const bundleStyles = async (entry: string): Promise<string> =>
  lowerPageStyles(await bundle(entry, { target: 'esnext' }));

/** The module and every extra, as one classic script that fetches nothing. */
export async function bundleEverything(): Promise<string> {
  const { code } = await transform(NOTICE + (await bundleModule(ENTRY)), {
    format: 'iife',
    target: SCRIPT_TARGET,
    minify: true,
    charset: 'utf8',
    define: { 'import.meta.url': 'document.baseURI' },
  });
  return code;
}

/**
 * An optimiser may join the loader to other scripts. So it opens with a semicolon, in case the one
 * before lacks its own, and its strict mode is kept from reaching the ones after.
 */
async function bundleLoader(): Promise<string> {
  const code = await bundleForAnyBrowser('src/loader.ts');
  return `;${code.replace(/^"use strict";/, '')}`;
}

/**
 * What the site's pages and the loader run: a module with only what the first letter needs, and the
 * extra that draws panels and results. Both entries register the elements, so the bundler puts all
 * of the first into their shared chunk, and that chunk serves as the module.
 */
async function bundleSplit(): Promise<Scripts> {
  const files = await bundleAll({
    ...AS_MODULES,
    entryPoints: ['src/elements/register.ts', 'src/generated/extras/later.ts'],
    splitting: true,
    entryNames: `[name]-${UNSTAMPED}`,
    chunkNames: basename(SPLIT_MODULE, '.js'),
    banner: { js: NOTICE },
    plugins: [extrasBeside, fewerBuiltIn],
  });
  delete files[`register-${UNSTAMPED}.js`];
  return { ...files, [SPLIT_MODULE]: COMPILE_HINT + files[SPLIT_MODULE] };
}

const bundleExtras = (): Promise<Scripts> =>
  bundleAll({
    ...AS_MODULES,
    entryPoints: Object.keys(IMPORTS)
      .filter((name) => !IN_SPLIT_BUILD.includes(name))
      .map((name) => `src/generated/extras/${name}.ts`),
    entryNames: `[name]-${UNSTAMPED}`,
    plugins: [selfContained],
  });

/** The widget's scripts by file name, with `UNSTAMPED` in the names and in the code. */
export const bundleWidget = async (): Promise<Scripts> => ({
  'five-letters.js': NOTICE + (await bundleModule(ENTRY, extrasBeside)),
  'loader.js': await bundleLoader(),
  [`preloader-${UNSTAMPED}.js`]: await bundleModule('src/preloader.ts', extrasBeside),
  ...(await bundleSplit()),
  ...(await bundleExtras()),
});
