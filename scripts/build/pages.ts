// Builds the pages of demo/. A folder NAME is a page if it holds NAME.html, beside main.ts and
// style.css. Its sentences are the section NAME.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { LANGUAGES } from '../../src/languages/languages.js';
import { webAddress } from '../../src/links/parameters.js';
import { languagesWithSentences, sectionsOf } from '../generate/sentences.js';
import { filesIn, inRoot } from '../paths.js';
import {
  bundleEverything,
  bundleForAnyBrowser,
  bundlePageScripts,
  bundleScript,
  bundleStyles,
  SPLIT_MODULE,
  UNSTAMPED,
} from './bundles.js';
import { fillPage, inlined, onlyOffline, withScript } from './page-template.js';

/** Contents by path. A text, and any path, may hold `UNSTAMPED`. */
export type Files = Record<string, string | Uint8Array>;

/** All the games as one classic script, for frames that are refused modules. */
export const CLASSIC = `pages/everything-${UNSTAMPED}.js`;
const BROWSER_CHECK = `pages/browser-check-${UNSTAMPED}.js`;
/** Makes a browser read a classic script as UTF-8, whatever the host says. */
const BYTE_ORDER_MARK = '\ufeff';

const source = (path: string): string => readFileSync(inRoot('demo', path), 'utf8');

export const pageNames = (): string[] =>
  readdirSync(inRoot('demo')).filter((name) => existsSync(inRoot('demo', name, `${name}.html`)));

async function sentencesOf(page: string, lang: string): Promise<Record<string, unknown>> {
  const file = inRoot('src/generated/sentences', lang, `${page}.ts`);
  const module = await import(pathToFileURL(file).href);
  return module.default;
}

/** The languages, beside English, of the pages that hold a game. */
const otherLanguages = (): string[] =>
  languagesWithSentences().filter((lang) => lang !== 'en' && 'site' in sectionsOf(lang));

/** Where a script that src/site/scripts.ts loads on demand leaves what it holds. */
const placeOfPart = (name: string): string => `fiveLettersParts[${JSON.stringify(name)}]`;

/** A script for each of those languages, by its path. */
async function sentenceParts(): Promise<Record<string, string>> {
  const parts: Record<string, string> = {};
  for (const lang of otherLanguages()) {
    const name = `sentences-${lang}`;
    const [embed, index, site] = await Promise.all(
      ['embed', 'index', 'site'].map((section) => sentencesOf(section, lang)),
    );
    const code = `${placeOfPart(name)}=${JSON.stringify({ lang, embed, index, site })}`;
    parts[`pages/${name}-${UNSTAMPED}.js`] = `${BYTE_ORDER_MARK}self.fiveLettersParts??={};${code}`;
  }
  return parts;
}

/** Link previews need the picture's whole address, which only the publisher knows. */
function publicAddress(): string {
  const address = process.env.SITE_URL;
  if (!address) return '';
  if (!webAddress(address))
    throw new Error(`SITE_URL must be an http or https address, not "${address}".`);
  return new URL(address).href.replace(/\/?$/, '/');
}

function pictures(): Files {
  const names = filesIn(inRoot('demo/pictures')).filter((name) => /\.(png|svg)$/.test(name));
  return Object.fromEntries(
    names.map((name) => [`pages/${name}`, readFileSync(inRoot('demo/pictures', name))]),
  );
}

/** What every installed app has. Without a name or an address, it takes its page's. */
const APP = {
  scope: './',
  display: 'standalone',
  background_color: '#faf6ec',
  theme_color: '#faf6ec',
  categories: ['games'],
  icons: [
    { src: 'pages/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'pages/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'pages/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

/** One manifest for a writer's page, and one for the games in each language. */
async function appManifests(): Promise<Files> {
  const files: Files = { 'manifest-list.webmanifest': JSON.stringify(APP) };
  const name = 'Five Letters';
  for (const lang of LANGUAGES) {
    const { description } = await sentencesOf('index', lang);
    const path = lang === 'en' ? 'manifest.webmanifest' : `manifest-${lang}.webmanifest`;
    const named = { name, short_name: name, lang, description, start_url: './' };
    files[path] = JSON.stringify({ ...named, ...APP });
  }
  return files;
}

async function page(name: string): Promise<Files> {
  const script = `pages/${name}-${UNSTAMPED}.js`;
  const style = `pages/${name}-${UNSTAMPED}.css`;
  const html = fillPage(source(`${name}/${name}.html`), {
    ...(await sentencesOf(name, 'en')),
    module: SPLIT_MODULE,
    classic: CLASSIC,
    release: UNSTAMPED,
    icon: 'pages/icon.svg',
    address: publicAddress(),
    languages: otherLanguages().join(' '),
    script,
    style,
  });
  const scripts = Object.entries(await bundlePageScripts(name));
  return {
    [`${name}.html`]: withScript(html, BROWSER_CHECK),
    ...Object.fromEntries(scripts.map(([file, code]) => [`pages/${file}`, code])),
    [style]: await bundleStyles(`demo/${name}/style.css`),
  };
}

/** The index page with its styles and scripts inside it. `scripts` run after the page's own. */
async function offlinePage(scripts: string[]): Promise<string> {
  const icon = `data:image/svg+xml,${encodeURIComponent(source('pictures/icon.svg'))}`;
  const languages = otherLanguages().join(' ');
  const template = onlyOffline(source('index/index.html'));
  const html = fillPage(template, { ...(await sentencesOf('index', 'en')), icon, languages });
  const style = await bundleStyles('demo/index/style.css');
  const sentences = Object.values(await sentenceParts());
  return inlined(html, style, [
    ...sentences,
    await bundleScript('demo/index/offline.ts'),
    ...scripts,
  ]);
}

/** The pages, and the files that only they use. */
export async function buildPages(): Promise<Files> {
  const everything = await bundleEverything();
  const browserCheck = await bundleForAnyBrowser('demo/browser-check.ts');
  const files: Files = {
    ...pictures(),
    ...(await appManifests()),
    ...(await sentenceParts()),
    [`pages/past-rows-${UNSTAMPED}.js`]: await bundleScript('demo/embed/past-rows.ts', {
      globalName: placeOfPart('past-rows'),
    }),
    'site.json': source('site.json'),
    '404.html': source('404.html'),
    'offline.html': await offlinePage([everything, browserCheck]),
    [CLASSIC]: BYTE_ORDER_MARK + everything,
    [BROWSER_CHECK]: browserCheck,
  };
  for (const name of pageNames()) Object.assign(files, await page(name));
  return files;
}
