// Builds the WordPress plugin from src/wordpress and a built site. It needs no PHP.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { attributeOf, ATTRIBUTES, PROPERTY_NAMES, type Attribute } from '../../src/attributes.js';
import { HIGHEST_ISSUE } from '../../src/engine/issue.js';
import { GAMES, MANIFESTS } from '../../src/games/catalogue.js';
import { WORD_LANGUAGES } from '../../src/languages/alphabets.js';
import { LANGUAGES } from '../../src/languages/languages.js';
import { FAILURES } from '../../src/languages/strings.js';
import { COLOURS } from '../../src/links/parameters.js';
import { COLUMNS, MAX_BYTES, MAX_WORDS, SCHEDULES, WITHHELD } from '../../src/lists/model.js';
import { filesIn, inRoot } from '../paths.js';
import { bundleStyles, bundleWithChunks } from './bundles.js';
import { letterTables } from './wordpress-letters.js';
import { zip } from './zip.js';

type Texts = Record<string, string>;

export const PLUGIN_ZIP = 'five-letters-wordpress.zip';

/** WordPress names the plugin's folder after the one at the top of the zip. */
const SLUG = 'five-letters';
const SOURCE = inRoot('src/wordpress/plugin');

const read = (...steps: string[]): string => readFileSync(join(...steps), 'utf8');

const hashOf = (...texts: string[]): string =>
  createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 8);

/** The attributes that a post may set. It is written by an Author, and not by the site's owner. */
const attributesWhere = (isWanted: (attribute: Attribute) => unknown): string[] =>
  PROPERTY_NAMES.filter((name) => !ATTRIBUTES[name].isAuthorsOnly)
    .filter((name) => isWanted(ATTRIBUTES[name]))
    .map(attributeOf);

/** `lang` is HTML's own, so the table does not have it. */
const POST_ATTRIBUTES = ['lang', ...attributesWhere(() => true)];

/** What the PHP needs to know about the element, so that it lists nothing itself. */
const elementFacts = (release: string): object => ({
  release,
  attributes: POST_ATTRIBUTES,
  flags: attributesWhere(({ kind }) => kind === 'flag'),
  links: attributesWhere(({ kind }) => kind === 'link'),
  // A veiled list would carry a schedule of its own.
  secrets: attributesWhere(({ isSecret }) => isSecret).filter((name) => name !== 'words'),
  colours: COLOURS,
  titles: Object.fromEntries(GAMES.map((game) => [game, MANIFESTS[game].title])),
  screenLanguages: LANGUAGES,
  wordLanguages: WORD_LANGUAGES,
  columns: COLUMNS,
  schedules: SCHEDULES,
  withheld: WITHHELD,
  mostRows: MAX_WORDS,
  mostBytes: MAX_BYTES,
  highestIssue: HIGHEST_ISSUE,
});

/** The languages that a writer can choose, named and sorted in the language of their screen. */
function languageMenus(screen: string): object {
  const names = new Intl.DisplayNames(screen, { type: 'language' });
  function menu(tags: readonly string[]): Texts {
    const named = tags.map((tag) => [
      tag,
      names.of(tag)!.replace(/^./u, (first) => first.toUpperCase()),
    ]);
    return Object.fromEntries(named.sort(([, a], [, b]) => a.localeCompare(b, screen)));
  }
  return { words: menu(WORD_LANGUAGES), readers: menu(Object.keys(FAILURES)) };
}

/** The block takes each of the element's attributes, under its own name. */
function withAttributes(blockJson: string): string {
  const block = JSON.parse(blockJson);
  for (const name of POST_ATTRIBUTES) block.attributes[name] ??= { type: 'string' };
  return JSON.stringify(block, null, 2);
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
    const scripts = await bundleWithChunks(`src/wordpress/${name}/main.ts`, name, { plugins });
    const dependencies = [...handles].sort().map((handle) => `'${handle}'`);
    for (const [file, code] of Object.entries(scripts)) files[`build/${file}`] = code;
    files[`build/${name}.asset.php`] =
      `<?php return ['dependencies' => [${dependencies.join(', ')}], ` +
      `'version' => '${hashOf(scripts[`${name}.js`], styles)}'];\n`;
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
    'build/letters.json': JSON.stringify(letterTables()),
    'build/languages.json': JSON.stringify(
      Object.fromEntries(LANGUAGES.map((lang) => [lang, languageMenus(lang)])),
    ),
    LICENSE: read(inRoot('LICENSE')),
  };
  for (const path of filesIn(SOURCE)) {
    files[path] = read(SOURCE, path).replaceAll('__VERSION__', version);
  }
  files['block.json'] = withAttributes(files['block.json']);
  const entries = Object.entries(files).map(([path, text]) => [
    `${SLUG}/${path}`,
    Buffer.from(text),
  ]);
  return zip(Object.fromEntries(entries));
}
