// The files that describe the site: to its host, to the service worker and to the builder.
import { bundleScript, UNSTAMPED } from './bundles.js';
import { CLASSIC } from './pages.js';

/** Files whose content changes with a release while their name stays. */
const ENTRY_FILES = [
  '/',
  '/*.html',
  '/*.json',
  '/five-letters.js',
  '/loader.js',
  '/service-worker.js',
];
const STAMPED_FILES = [`/*-${UNSTAMPED}.js`, `/*-${UNSTAMPED}.css`];

const rule = (path: string, header: string): string => `${path}\n  ${header}\n`;

/** `_headers`, which Netlify and Cloudflare read at the top of a site. */
export const HEADERS = [
  // Without this header, a page on another origin cannot run the module.
  rule('/*', 'Access-Control-Allow-Origin: *'),
  ...ENTRY_FILES.map((path) => rule(path, 'Cache-Control: no-cache')),
  ...STAMPED_FILES.map((path) => rule(path, 'Cache-Control: public, max-age=31536000, immutable')),
].join('');

/** The host's settings, files that only other programs read, and files that repeat the rest. */
const NOT_FOR_OFFLINE = [
  CLASSIC,
  'offline.html',
  '404.html',
  'five-letters.js',
  'loader.js',
  `preloader-${UNSTAMPED}.js`,
  'site.json',
  '_headers',
  'licences.txt',
  'pages/preview.png',
];

/** Only publishers use these pages, so players are spared the download. */
const FOR_PUBLISHERS = /\b(builder|results)\b/;

/** A file for the worker to store, and a text that proves its release if its name does not. */
const offlineEntry = (path: string): [string, string] => [
  path,
  path.endsWith('.html') ? UNSTAMPED : '',
];

/** `service-worker.js`, which stores these of the site's files for offline play. */
export function serviceWorker(paths: string[]): Promise<string> {
  const entries = paths
    .filter((path) => !NOT_FOR_OFFLINE.includes(path) && !FOR_PUBLISHERS.test(path))
    .map(offlineEntry);
  const release = { id: UNSTAMPED, files: Object.fromEntries(entries) };
  return bundleScript('demo/worker/main.ts', { define: { RELEASE: JSON.stringify(release) } });
}

/** `files.json`, by which a page can copy the site. Hosts that read `_headers` never serve it. */
export const fileList = (paths: string[]): string =>
  JSON.stringify({
    release: UNSTAMPED,
    files: paths.filter((path) => path !== '_headers').sort(),
    unserved: { _headers: HEADERS },
  });
