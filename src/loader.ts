// loader.js: a classic script that fetches the module once a game is within a screen of view.
// An optimiser may merge it with other scripts, move it, delay it or include it twice.
import { STAMP } from './generated/imports.js';
import { folderAt } from './platform/folder.js';
import { isTooOld, sayTooOld } from './platform/too-old.js';

const TAG = 'five-letters';
/** Marks the module's script element, so that a second loader does not add another. */
const MARK = 'data-five-letters';

/** The element's own height, at no specificity, so that any rule of the page's wins. */
const room = (unit: string): string =>
  `:where(${TAG}:not(:defined,[hidden])){display:block;height:var(--fl-height,min(640px,100${unit}))}`;

const ownScript = document.currentScript as HTMLScriptElement | null;
const nonce = ownScript?.nonce ?? '';
/** A live collection, which the browser keeps up to date. */
const games = document.getElementsByTagName(TAG);
let failures = 0;

/** Calls back once for each game, present or added later, until the observer is disconnected. */
function watchGames(found: (game: Element) => void): MutationObserver {
  const seen = new WeakSet<Element>();
  function look(): void {
    for (const game of [...games]) {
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
  const assets = [...games]
    .map((game) => game.getAttribute('assets'))
    .find((value) => value && value !== 'none');
  return assets ? folderAt(assets) : ownScript?.src || document.baseURI;
}

function addModule(file: string, onError?: (address: string) => void): HTMLScriptElement {
  const script = document.createElement('script');
  script.type = 'module';
  script.src = new URL(file, moduleFolder()).href;
  script.nonce = nonce;
  script.onerror = () => {
    script.remove();
    onError?.(script.src);
  };
  return document.head.appendChild(script);
}

const isUnderWay = (): boolean =>
  !!(customElements.get(TAG) || document.querySelector(`script[${MARK}]`));

/** The lone module keeps its name in every release, and needs no other file. */
function loadLoneModule(): void {
  if (isUnderWay()) return;
  // Browsers remember that a module failed, so another try needs an address of its own.
  const retry = failures ? `&retry=${failures}` : '';
  addModule(`${TAG}.js?v=${STAMP}${retry}`, (address) => {
    console.error(
      `Five Letters could not load ${address}. Set assets="…" on <${TAG}> to the folder ` +
        'that holds that file. On another origin, the folder must allow CORS.',
    );
    failures++;
    addEventListener('online', loadLoneModule, { once: true });
  }).setAttribute(MARK, '');
}

function loadSplitBuild(): void {
  if (isUnderWay()) return;
  // With assets="none" a game may fetch nothing, so it needs all that the lone module holds.
  const mayFetch = [...games].every((game) => game.getAttribute('assets') !== 'none');
  if (!mayFetch) return loadLoneModule();
  // A copy of this script that an optimiser has kept names the files of a release that is gone.
  addModule(`start-${STAMP}.js`, loadLoneModule).setAttribute(MARK, '');
  addModule(`preloader-${STAMP}.js`);
}

/** Keeps the page from shifting when a game arrives. */
function holdRoom(): void {
  const rules = `${room('vh')}@supports (height:1svh){${room('svh')}}`;
  if (document.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  } else {
    // Safari before 16.4. A strict security policy refuses this form.
    const style = document.createElement('style');
    style.nonce = nonce;
    style.textContent = rules;
    document.head.appendChild(style);
  }
}

function loadWhenNear(): void {
  // `scrollMargin` does for a scrolling box what `rootMargin` does for the window.
  const margins = { rootMargin: '100%', scrollMargin: '100%' };
  const nearness = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    nearness.disconnect();
    additions.disconnect();
    loadSplitBuild();
  }, margins);
  const additions = watchGames((game) => nearness.observe(game));
}

if (isTooOld()) {
  watchGames(sayTooOld);
} else {
  holdRoom();
  loadWhenNear();
}
