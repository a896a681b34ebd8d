// The service worker. It serves one whole release from its cache, so that old and new files never
// meet.
import { ABSENT } from '../../src/site/site-settings.js';

/**
 * Filled in by the build. Each file comes with a text that only this release's copy holds. The text
 * is empty if the file's name has the stamp, or if any release's copy will do.
 */
declare const RELEASE: { id: string; files: Record<string, string> };

interface WorkerEvent extends Event {
  request: Request;
  /** A page says which release it runs, and in which language. */
  data: { release?: string; lang?: string };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The compiler is set up for pages, and its types for workers cannot be loaded beside those.
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Several copies may share an origin, and so its caches. */
const FAMILY = `five.${scope} `;
const CACHE = FAMILY + RELEASE.id;
const SETTINGS = 'site.json';
/** Files with a stamp in their address. A page of an older release may still ask for its own. */
const STAMPED = /^(five-letters\.js\?v=\w+|[\w/-]+-[\da-f]{8}\.(js|css))$/;

/** Pages that a host may have left out, and that play does not need. */
const OPTIONAL = /^(pages\/)?(embed|tests)\b/;

/** The files of a language in which we have no games, which only a page in it needs. */
const OTHER_LANGUAGE = /-(?!en|fr)([a-z]{2})-[\da-f]{8}\.js$/;
/** How long the stored settings wait for the host's. */
const PATIENCE = 3000;

/**
 * Throws for a file of another release, which a host may serve in the middle of an upload. The
 * browser then tries again on a later visit.
 */
async function download(file: string, sign: string): Promise<Response> {
  const response = await fetch(file, { cache: 'no-cache' });
  const body = await response.blob();
  const isStandIn = body.type.startsWith('text/html') && !file.endsWith('.html');
  const isSigned = !sign || (await body.text()).includes(sign);
  if (!response.ok || isStandIn || !isSigned)
    throw new Error(`${file} is not of release ${RELEASE.id}.`);
  // A redirected response (`embed.html` to `embed`) may not answer a navigation, but a copy may.
  return new Response(body, { headers: response.headers });
}

/** Stores what the cache lacks, all or nothing. A browser may empty it and keep the worker. */
async function fill(lang?: string): Promise<void> {
  const keys = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const stored = new Set(keys.map(({ url }) => url.slice(scope.length)));
  const files = Object.entries(RELEASE.files).filter(
    ([file]) => !stored.has(file) && [undefined, lang].includes(OTHER_LANGUAGE.exec(file)?.[1]),
  );
  const responses = await Promise.all(
    files.map(([file, sign]) =>
      OPTIONAL.test(file) ? download(file, sign).catch(() => undefined) : download(file, sign),
    ),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(
    responses.map((response, index) => response && cache.put(files[index][0], response)),
  );
  if (!stored.has(SETTINGS)) await settings();
}

/** Settings change without a release, so the stored ones serve only when the host fails. */
async function settings(): Promise<Response> {
  const cache = await caches.open(CACHE);
  const fresh = fetch(SETTINGS, { cache: 'no-cache' }).then(
    async (response) => {
      if (!response.ok && !ABSENT.includes(response.status)) return undefined;
      await cache.put(SETTINGS, response.clone());
      return response;
    },
    () => undefined,
  );
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  const response = (await Promise.race([fresh, timeout])) ?? (await cache.match(SETTINGS));
  return response ?? (await fresh) ?? Response.error();
}

/** An older release stays for as long as a page may be running it. */
async function dropOlder(): Promise<void> {
  const pages = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(scope),
  );
  const names = await caches.keys();
  // A newer release has its cache already while it waits to take over.
  if (pages.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(
    names
      .filter((name) => name.startsWith(FAMILY) && name !== CACHE)
      .map((name) => caches.delete(name)),
  );
}

/** Hosts serve `embed.html` as `embed` too, and `index.html` as the bare folder. */
function pageAt(path: string): string {
  const name = path.split('?')[0].replace(/\.html$/, '');
  return `${name || 'index'}.html`;
}

const cachedOr = async (
  request: Request,
  file: string,
  options?: MultiCacheQueryOptions,
): Promise<Response> =>
  (await caches.match(file, { ...options, ignoreVary: true })) ?? fetch(request);

worker.addEventListener('install', (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  const { release, lang } = event.data;
  if (release === RELEASE.id) event.waitUntil(Promise.all([dropOlder(), fill(lang)]));
});

// The folder may hold other things than the games, and those are left to the network.
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split('#')[0];
  const file = request.mode === 'navigate' ? pageAt(path) : path;
  if (file === SETTINGS) event.respondWith(settings());
  else if (Object.hasOwn(RELEASE.files, file))
    event.respondWith(cachedOr(request, file, { cacheName: CACHE }));
  else if (STAMPED.test(file)) event.respondWith(cachedOr(request, file));
});
