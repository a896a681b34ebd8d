// Bundles the module, its extras, and the form that has everything in it.
import { readFile } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';
import { minify, type MinifyOptions } from 'terser';
import { IMPORTS } from '../../src/generated/imports.js';
import { ROOT } from '../paths.js';
import { minifyTemplates } from './templates.js';

const ENTRY = 'src/five-letters.ts';
const NOTICE = '/*! Five Letters, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */';
/** Has Chrome compile the module on another thread as it arrives, and not function by function on the page's. It must come first. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n';

/** Holds the stamp's place in the module until the whole build has been hashed. */
export const UNSTAMPED = '__STAMP__';

const templates: Plugin = {
  name: 'templates',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return /\b(css|html)`/.test(source) ? { contents: minifyTemplates(source), loader: 'ts' } : undefined;
    }),
};

/** With no import of its own to try, the module fetches each extra by its stamped name. */
const extrasBeside: Plugin = {
  name: 'extras-beside',
  setup: (bundler) =>
    bundler.onLoad({ filter: /generated[\\/]imports\.ts$/ }, () => ({ contents: `export const IMPORTS = {}, STAMP = '${UNSTAMPED}';` })),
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

/** Members that no page, extra or stored value ever names, so that the module can shorten them. Lit marks its own with `_$`. */
const INTERNAL = `_\\$\\w+ announce attributesChanged beforePress bounce check chosen clicked clock community compare confirming
  current dismiss drop emit errands extras flash flashed follow inside isDated isPast isPressing isUntouched listen messages
  notices opener options player practise prefer present quietly reset reveal root settle shake shown sync upcoming wake wanted whenIdle
  widget`.replace(/\s+/g, '|');

const squeeze = async (code: string, mangle: MinifyOptions['mangle'] = true): Promise<string> =>
  (await minify(code, { module: true, ecma: 2020, compress: { passes: 2 }, mangle })).code!;

/** Moves the word lists behind the code, where gzip gives them a block of their own. That saves about 1.5 kB. */
function withWordsLast(code: string): string {
  const lists: string[] = [];
  const rest = code.replace(/"[A-Za-z]{2000,}"/g, (list) => `words${lists.push(list)}()`);
  return rest + lists.map((list, index) => `function words${index + 1}(){return${list}}`).join('');
}

/** `five-letters.js`, with `UNSTAMPED` in it. */
export async function bundleModule(): Promise<string> {
  const properties = { builtins: true, regex: new RegExp(`^(${INTERNAL})$`) };
  return COMPILE_EARLY + NOTICE + withWordsLast(await squeeze(await bundle(ENTRY, extrasBeside), { properties }));
}

/** One module that fetches nothing. */
export const bundleStandalone = async (): Promise<string> => NOTICE + (await bundle(ENTRY));

/** Each extra's id, such as `ladder-fr`, with its code. */
export const bundleExtras = (): Promise<[string, string][]> =>
  Promise.all(
    Object.keys(IMPORTS).map(async (id): Promise<[string, string]> => {
      const entry = id.replace(/^(.+)-(\w+)$/, 'src/generated/$2/$1.ts');
      const code = await squeeze(await bundle(entry, selfContained));
      // The keys in a file of definitions are words, which no code names.
      const shortened = !id.startsWith('definitions') && new RegExp(`[.{,](${INTERNAL})[^\\w ]`).exec(code)?.[1];
      if (shortened) throw new Error(`The extra ${id} names “${shortened}”, which the module shortens. Take it out of INTERNAL.`);
      return [id, code];
    }),
  );
