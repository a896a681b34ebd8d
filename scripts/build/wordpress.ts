// Builds the WordPress plugin from src/wordpress and a built site. It needs no PHP.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { COLOURS } from '../../src/site/parameters.js';
import { GAMES, MANIFESTS } from '../../src/games/catalogue.js';
import { COLUMNS } from '../../src/lists/columns.js';
import { MAX_WORDS } from '../../src/lists/read.js';
import { WITHHELD } from '../../src/lists/word.js';
import { LANGUAGES } from '../../src/languages/languages.js';
import { languageName } from '../../src/wordpress/common/language-name.js';
import { filesIn, inRoot } from '../paths.js';
import { bundleScript, bundleStyles } from './bundles.js';
import { element } from './manifest.js';
import { zip } from './zip.js';

type Texts = Record<string, string>;

export const PLUGIN_ZIP = 'five-letters-wordpress.zip';

/** WordPress names the plugin's folder after the one at the top of the zip. */
const SLUG = 'five-letters';
const SOURCE = inRoot('src/wordpress/plugin');

const read = (...steps: string[]): string => readFileSync(join(...steps), 'utf8');

const hashOf = (...texts: string[]): string =>
  createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 8);

/** What the PHP needs to know about the element, so that it lists nothing itself. */
function elementFacts(release: string): object {
  const attributes = element().attributes ?? [];
  return {
    release,
    attributes: attributes.map(({ name }) => name),
    flags: attributes.filter(({ type }) => type?.text === 'boolean').map(({ name }) => name),
    colours: COLOURS,
    titles: Object.fromEntries(GAMES.map((game) => [game, MANIFESTS[game].title])),
    languages: Object.fromEntries(LANGUAGES.map((lang) => [lang, languageName(lang)])),
    columns: COLUMNS,
    withheld: WITHHELD,
    mostRows: MAX_WORDS,
  };
}

/** Turns `@wordpress/block-editor` into `wp.blockEditor`, and adds its script's handle to a set. */
const wordpressGlobals = (handles: Set<string>): Plugin => ({
  name: 'wordpress-globals',
  setup(bundler) {
    const namespace = 'wordpress';
    bundler.onResolve({ filter: /^@wordpress\// }, ({ path }) => ({ path, namespace }));
    bundler.onLoad({ filter: /./, namespace }, ({ path }) => {
      const name = path.slice('@wordpress/'.length);
      handles.add(`wp-${name}`);
      const global = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
      return { contents: `module.exports = wp.${global};` };
    });
  },
});

/** The block's and the dashboard's scripts, each with the file that tells WordPress its needs. */
async function editorFiles(): Promise<Texts> {
  const styles = await bundleStyles('src/wordpress/dashboard/style.css');
  const files: Texts = { 'build/dashboard.css': styles };
  for (const name of ['block', 'dashboard']) {
    const handles = new Set<string>();
    const plugins = [wordpressGlobals(handles)];
    const code = await bundleScript(`src/wordpress/${name}/main.ts`, { plugins });
    const dependencies = [...handles].sort().map((handle) => `'${handle}'`);
    files[`build/${name}.js`] = code;
    files[`build/${name}.asset.php`] =
      `<?php return ['dependencies' => [${dependencies.join(', ')}], ` +
      `'version' => '${hashOf(code, styles)}'];\n`;
  }
  return files;
}

/** The widget with every bundled licence, and the page of results with the files that it names. */
function gameFiles(site: string, widget: string[]): Texts {
  const results = read(site, 'results.html').match(/(?<==")pages\/[^"]+/g) ?? [];
  const paths = [...widget, 'results.html', 'site.json', ...results];
  return Object.fromEntries(paths.map((path) => [`game/${path}`, read(site, path)]));
}

/** The plugin's zip. `widget` names the files of the site's folder that the element needs. */
export async function pluginZip(site: string, widget: string[]): Promise<Uint8Array> {
  const { version } = JSON.parse(read(inRoot('package.json')));
  const game = gameFiles(site, widget);
  const files: Texts = {
    ...game,
    ...(await editorFiles()),
    'build/element.json': JSON.stringify(elementFacts(hashOf(...Object.values(game))), null, 2),
    LICENSE: read(inRoot('LICENSE')),
  };
  for (const path of filesIn(SOURCE)) {
    files[path] = read(SOURCE, path).replaceAll('__VERSION__', version);
  }
  const entries = Object.entries(files).map(([path, text]) => [
    `${SLUG}/${path}`,
    Buffer.from(text),
  ]);
  return zip(Object.fromEntries(entries));
}
