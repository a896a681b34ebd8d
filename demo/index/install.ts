// What makes the standalone page an app: its notes on installing, its manifest and its service worker.
import { find } from '../common/dom.js';
import { scriptAddress } from '../common/script-address.js';

export function offerNotes(): void {
  const dialog = find<HTMLDialogElement>('dialog');
  find('#about').addEventListener('click', () => dialog.showModal());
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || target === find('#close')) dialog.close();
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(scriptAddress('service-worker.js'));
  const release = find<HTMLMetaElement>('meta[name="release"]').content;
  registration?.active?.postMessage(release);
  // An installed app can stay open for weeks with no navigation, which is when a browser looks for a new release.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) registration?.update().catch(() => {});
  });
}

/** Waits until the game is on screen and the browser is idle, since the worker fetches every game and language. */
export function registerWhenIdle(): void {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  // Plain http, a file on disk and some private windows have no service workers; the page then needs its network.
  const start = (): void =>
    void setTimeout(() => whenIdle(() => void register().catch(() => {})), 500);
  if (document.readyState === 'complete') start();
  else addEventListener('load', start);
}
