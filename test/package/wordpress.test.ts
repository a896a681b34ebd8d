// The WordPress plugin's zip, as far as it can be checked without PHP.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { PLUGIN_ZIP } from '../../scripts/build/wordpress.js';
import { filesIn, inRoot } from '../../scripts/paths.js';
import { GAMES } from '../../src/games/catalogue.js';
import { SITE } from '../support/serve.js';
import { VERSIONS } from '../wordpress/rig/debian.js';

const zip = readFileSync(join(SITE, PLUGIN_ZIP));
const entries = unzipSync(zip);
const read = (path) => strFromU8(entries[`five-letters/${path}`]);
const inSite = (path) => readFileSync(join(SITE, path), 'utf8');

test('the zip is one plugin, within the 2 MB that PHP accepts by default', () => {
  assert.ok(zip.length < 2_000_000, `${zip.length} bytes`);
  for (const path of Object.keys(entries)) assert.match(path, /^five-letters\/./);
  assert.ok(!inSite('service-worker.js').includes(PLUGIN_ZIP));
});

test('the plugin has the package’s version everywhere', () => {
  const { version } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));
  assert.equal(/Version: +(\S+)/.exec(read('five-letters.php'))![1], version);
  assert.equal(/Stable tag: (\S+)/.exec(read('readme.txt'))![1], version);
  assert.equal(JSON.parse(read('block.json')).version, version);
});

test('the plugin carries the site’s own widget and results page', () => {
  const scripts = filesIn(SITE).filter((path) => /^[^/]+\.js$/.test(path));
  const results = filesIn(SITE).filter((path) => /^(pages\/)?results[-.]/.test(path));
  assert.equal(results.length, 3);
  for (const path of [...scripts, ...results].filter((each) => each !== 'service-worker.js')) {
    assert.equal(read(`game/${path}`), inSite(path), path);
  }
});

test('the PHP is told the element’s attributes and games', () => {
  const { attributes, flags, titles } = JSON.parse(read('build/element.json'));
  for (const name of ['lang', 'words-src', 'schedule', 'won-link', 'first-issue']) {
    assert.ok(attributes.includes(name), name);
  }
  assert.deepEqual(flags, ['count']);
  for (const name of ['assets', 'tally', 'debug']) assert.ok(!attributes.includes(name), name);
  const inBlock = JSON.parse(read('block.json')).attributes;
  for (const name of attributes) assert.ok(name in inBlock, name);
  assert.deepEqual(Object.keys(titles), GAMES);
});

test('each script asks WordPress for exactly the packages that it uses', () => {
  for (const name of ['block', 'dashboard']) {
    const used = read(`build/${name}.js`).match(/(?<=exports=wp\.)\w+/g)!;
    const handles = used.map((global) => `wp-${global.replace(/[A-Z]/g, '-$&').toLowerCase()}`);
    assert.deepEqual(read(`build/${name}.asset.php`).match(/wp-[\w-]+/g), handles.sort());
  }
});

test('every sentence of the plugin has its French, and no French is left over', () => {
  const source = filesIn(inRoot('src/wordpress'))
    .filter((path) => /\.(php|ts)$/.test(path))
    .map((path) => readFileSync(inRoot('src/wordpress', path), 'utf8'))
    .join('\n');
  const { description, keywords } = JSON.parse(read('block.json'));
  const english = new Set([
    ...source.match(/(?<=(__|_e)\(\s*')[^']+(?=',\s*'five-letters')/g)!,
    /Description: +(.+)/.exec(source)![1],
    description,
    ...keywords,
  ]);
  const french = JSON.parse(read('languages/fr.json'));
  assert.deepEqual(Object.keys(french).sort(), [...english].sort());
  for (const text of english) assert.deepEqual(french[text].match(/%\w/g), text.match(/%\w/g));
});

test('the plugin meets those of the directory’s rules that can be read off its files', () => {
  const [main, readme] = [read('five-letters.php'), read('readme.txt')];
  for (const name of ['Requires at least', 'Requires PHP', 'License', 'License URI']) {
    const header = new RegExp(`${name}: +(.+)`);
    assert.equal(header.exec(readme)![1], header.exec(main)![1], name);
  }
  assert.equal(/Tested up to: (.+)/.exec(readme)![1], Object.keys(VERSIONS).at(-1));
  assert.ok(/Tags: .+/.exec(readme)![0].split(',').length <= 5);
  assert.ok(readme.split('\n\n')[1].length <= 150);
  for (const path of Object.keys(entries).filter((each) => /(?<!\.asset)\.php$/.test(each))) {
    const code = strFromU8(entries[path]);
    assert.match(code, /defined\('ABSPATH'\) \|\| exit;/, path);
    assert.doesNotMatch(code, /__\('[^']*%(?<!translators:.*\n.*)/, path);
  }
});
