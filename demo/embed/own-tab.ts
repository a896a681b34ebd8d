// Offers the game's own tab where a frame is a poor place for it, and takes the history along.
import type { Attributes } from '../../src/attributes.js';
import { toQuery, webAddress } from '../../src/links/parameters.js';
import { playCode } from '../../src/links/play.js';
import { challengeIn, withChallenge } from '../../src/platform/challenge-link.js';
import { withHistory } from '../../src/site/carried-history.js';
import { find } from '../../src/site/dom.js';
import { loadPart } from '../../src/site/scripts.js';
import { currentGame, pageAddress } from '../../src/site/stage.js';
import { remember } from '../../src/site/stored.js';
import type * as PastRows from './past-rows.js';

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

/** Holds only what the frame understood of its own address, and no word before its day. */
async function ownTabAddress(): Promise<string> {
  const { attributes, issue } = pageAddress();
  const asked: Attributes = { ...attributes, lang: currentGame().lang };
  if (asked.words) {
    const { withoutFutureRows } = await loadPart<typeof PastRows>('past-rows');
    asked.words = withoutFutureRows(asked);
  }
  const query = `${issue ? `play=${playCode(issue)}&` : ''}${toQuery(asked)}`;
  const address = `${webAddress(location.href) ? './' : 'index.html'}?${query}`;
  const challenge = challengeIn(location.href);
  return challenge ? withChallenge(address, challenge) : address;
}

export function offerOwnTab(): void {
  const footer = find('footer');
  const cover = find('#small');
  const canStore = remember('probe');
  // WebKit lets a frame on another site store things, but only until the browser quits.
  const isShortLived = canStore && isWebKit() && isInForeignPage();
  const small = matchMedia(TOO_SMALL);
  const links = document.querySelectorAll<HTMLAnchorElement>('a[target]');
  let history: string | undefined;

  async function pointLinks(): Promise<void> {
    const address = await ownTabAddress();
    for (const link of links) link.href = address;
  }

  /** A link cannot wait for the code, so it is made beforehand. */
  async function packHistory(): Promise<void> {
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
    if (footer.hidden && cover.hidden) return;
    void pointLinks();
    if (canStore || moves.length) void packHistory();
  }

  for (const link of links) {
    // The history is added only for the click itself, so that a copied link does not hold it.
    link.addEventListener('click', () => {
      const address = link.getAttribute('href')!;
      if (history) link.href = withHistory(link.href, history);
      setTimeout(() => link.setAttribute('href', address));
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
