// Offers the game's own tab where a frame is a poor place for it, and takes the history along.
import { splitHistory, withHistory } from '../../src/site/carried-history.js';
import { find } from '../../src/site/dom.js';
import { pageLanguage } from '../../src/site/language.js';
import { currentGame } from '../../src/site/stage.js';
import { remember } from '../../src/site/stored.js';

/** The board and the keys do not both fit. From 520 pixels wide, they stand side by side. */
const TOO_SMALL =
  '(max-height: 319px), (max-width: 519px) and (max-height: 399px), (max-width: 239px)';

/** Every browser on an iPhone or iPad is WebKit. Chrome and its kin only borrow the name. */
const isWebKit = (): boolean =>
  /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);

function isInForeignPage(): boolean {
  try {
    return top!.location.origin !== location.origin;
  } catch {
    return true;
  }
}

function ownTabAddress(): string {
  const query = new URLSearchParams(location.search);
  query.set('lang', pageLanguage());
  query.delete('debug');
  // The tab trusts a history that comes from this page, so none may be passed on from a link.
  const hash = splitHistory(location.hash).code === undefined ? location.hash : '';
  return `index.html?${query}${hash}`;
}

export function offerOwnTab(): void {
  const footer = find('footer');
  const cover = find('#small');
  const canStore = remember('probe');
  // WebKit lets a frame on another site store things, but only until the browser quits.
  const isShortLived = canStore && isWebKit() && isInForeignPage();
  const small = matchMedia(TOO_SMALL);
  let history: string | undefined;

  /** A link cannot wait for the code, so it is made beforehand. */
  async function packHistory(): Promise<void> {
    if (footer.hidden && cover.hidden) return;
    // If the backup's code cannot be loaded, the tab still opens.
    history = await currentGame()
      .exportData()
      .catch(() => history);
  }

  function fitFrame(): void {
    cover.hidden = !small.matches || parent === window;
    document.body.classList.toggle('small', !cover.hidden);
  }

  function onGameChange(): void {
    const { status, moves } = currentGame().state;
    if (isShortLived && (status === 'won' || status === 'lost')) footer.hidden = false;
    if (canStore || moves.length) void packHistory();
  }

  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[target]')) {
    link.href = ownTabAddress();
    // The history is added only for the click itself, so that a copied link does not hold it.
    link.addEventListener('click', () => {
      link.href = ownTabAddress();
      if (history) link.href = withHistory(link.href, history);
      setTimeout(() => link.setAttribute('href', ownTabAddress()));
    });
  }

  footer.hidden = canStore;
  find('#forgets').hidden = !isShortLived;
  fitFrame();
  small.addEventListener('change', () => {
    fitFrame();
    if (currentGame()?.state) onGameChange();
  });
  for (const type of ['fl-ready', 'fl-move', 'fl-end']) addEventListener(type, onGameChange);
}
