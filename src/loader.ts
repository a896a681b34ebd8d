// loader.js: a classic script that fetches the module once a game is within a screen of view.
// An optimiser may merge it with other scripts, move it, delay it or include it twice.
import { STAMP } from './generated/imports.js';
import { folderAt } from './platform/folder.js';
import { isTooOld, sayTooOld } from './platform/too-old.js';

const TAG = 'five-letters';
/** Marks the module's script element, so that a second loader does not add another. */
const MARK = 'data-five-letters';

const ownScript = document.currentScript as HTMLScriptElement | null;
/** A live collection, which the browser keeps up to date. */
const games = document.getElementsByTagName(TAG);
let failures = 0;

/** Calls back once for each game, present or added later, until the observer is disconnected. */
function watchGames(found: (game: Element) => void): MutationObserver {
  const seen = new WeakSet<Element>();
  function look(): void {
    for (const game of Array.from(games)) {
      if (seen.has(game)) continue;
      seen.add(game);
      found(game);
    }
  }
  const observer = new MutationObserver(look);
  observer.observe(document, { childList: true, subtree: true });
  look();
  return observer;
}

/** The folder that a game names in `assets`, else the one that this script came from. */
function moduleFolder(): URL | string {
  const assets = Array.from(games)
    .map((game) => game.getAttribute('assets'))
    .find((value) => value && value !== 'none');
  return assets ? folderAt(assets) : ownScript?.src || document.baseURI;
}

function loadModule(): void {
  if (customElements.get(TAG) || document.querySelector(`script[${MARK}]`)) return;
  // Browsers remember that a module failed, so another try needs an address of its own.
  const retry = failures ? `&retry=${failures}` : '';
  const script = document.createElement('script');
  script.type = 'module';
  script.src = new URL(`${TAG}.js?v=${STAMP}${retry}`, moduleFolder()).href;
  script.nonce = ownScript?.nonce ?? '';
  script.setAttribute(MARK, '');
  script.onerror = () => {
    console.error(
      `Five Letters could not load ${script.src}. Set assets="…" on <${TAG}> to the folder ` +
        'that holds that file. On another origin, the folder must allow CORS.',
    );
    failures++;
    script.remove();
    addEventListener('online', loadModule, { once: true });
  };
  document.head.appendChild(script);
}

function loadWhenNear(): void {
  // `scrollMargin` does for a scrolling box what `rootMargin` does for the window.
  const margins = { rootMargin: '100%', scrollMargin: '100%' };
  const nearness = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    nearness.disconnect();
    additions.disconnect();
    loadModule();
  }, margins);
  const additions = watchGames((game) => nearness.observe(game));
}

if (isTooOld()) watchGames(sayTooOld);
else loadWhenNear();
