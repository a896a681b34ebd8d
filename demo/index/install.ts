// What makes the standalone page an app: its notes on installing, manifest and service worker.
import type { Attributes } from '../../src/attributes.js';
import { isWriters } from '../../src/links/address.js';
import { whenIdle } from '../../src/platform/clock.js';
import { find } from '../../src/site/dom.js';
import { scriptAddress } from '../../src/site/scripts.js';
import { settingsIn, type SiteSettings } from '../../src/site/site-settings.js';
import { pageAddress, type Shown } from '../../src/site/stage.js';
import { ownChoice } from '../../src/site/choice.js';

const manifestLink = find<HTMLLinkElement>('link[rel="manifest"]');

export function offerNotes(): void {
  const dialog = find<HTMLDialogElement>('dialog');
  find('#about').addEventListener('click', () => dialog.showModal());
  find('#close').addEventListener('click', () => dialog.close());
  // The dialog's content covers all of it, so a click on the dialog itself is on its backdrop.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog) dialog.close();
  });
}

/** The manifest for a list has no name and no start address, so the app takes the page's own. */
function manifestFor(attributes: Attributes): string {
  if (isWriters(attributes)) return 'manifest-list.webmanifest';
  return attributes.lang === 'en'
    ? 'manifest.webmanifest'
    : `manifest-${attributes.lang}.webmanifest`;
}

/** A link to one issue is not offered as an app, which would open that issue for ever. */
export function offerApp({ attributes, isRefused }: Shown): void {
  const isOneIssue =
    isWriters(attributes) && Boolean(attributes.day || ownChoice(pageAddress())?.word);
  find('#about').hidden = isOneIssue || isRefused;
  if (isOneIssue || isRefused) return manifestLink.remove();
  const manifest = manifestFor(attributes);
  if (manifestLink.getAttribute('href') !== manifest) manifestLink.href = manifest;
  if (!manifestLink.isConnected) document.head.append(manifestLink);
}

/** The settings that the service worker stored on an earlier visit. */
export async function storedSettings(): Promise<SiteSettings | undefined> {
  const response = navigator.serviceWorker.controller && (await caches.match('site.json'));
  return response ? settingsIn(response) : undefined;
}

/** Asks the browser not to clear the installed app's history when it is short of space. */
function askToKeepStorage(): void {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  // Firefox would put the question to the player. Other browsers decide for themselves.
  const wouldPrompt = /Firefox\//.test(navigator.userAgent);
  if (isInstalled && !wouldPrompt) navigator.storage?.persist?.().catch(() => {});
}

async function register(): Promise<void> {
  await navigator.serviceWorker.register(scriptAddress('service-worker.js'));
  const registration = await navigator.serviceWorker.ready;
  const release = find<HTMLMetaElement>('meta[name="release"]').content;
  registration.active!.postMessage({ release, lang: document.documentElement.lang });
  // A browser looks for a new release when a page loads, but an app can stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}

function prepareApp(): void {
  askToKeepStorage();
  // Plain http, a file on disk and some private windows have no service workers.
  // The page then needs its network.
  register().catch(() => {});
}

/** Waits until the game is on screen and the browser is idle: the worker fetches every file. */
export function prepareAppWhenIdle(): void {
  const start = (): void => void setTimeout(() => whenIdle(prepareApp), 500);
  if (document.readyState === 'complete') start();
  else addEventListener('load', start);
}
