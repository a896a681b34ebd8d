// The platform of a real browser.
import { browserClock } from './clock.js';
import { extrasAt } from './extras.js';
import { issueLink } from './page-link.js';
import type { Platform } from './platform.js';
import { reloadIfOutdated, restoreCarried } from './release.js';
import { copy, share } from './share.js';
import { Store } from './store.js';
import { fullAddress } from './web-address.js';

/** Fired on `window`, since the browser's own `storage` event reaches only other tabs. */
const STORE_EVENT = 'five-storage';

const store = new Store(() => localStorage);
restoreCarried(store);
const tabStore = new Store(() => sessionStorage);

// The page around a widget follows its settings and restores. Moves have events of their own.
store.subscribe(({ author }) => {
  if (!author) dispatchEvent(new Event(STORE_EVENT));
});

/** Written out because `crypto.randomUUID` is missing on plain http. */
function randomId(): string {
  const digit = (): string => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, digit);
}

/** `host` is the element inside which text can be selected, if the clipboard is refused. */
export const browserPlatform = (host: Element): Platform => ({
  clock: browserClock,
  store,
  tabStore,
  pagePath: () => location.pathname,
  random: () => Math.random(),
  randomId,
  extrasAt,
  webAddress: fullAddress,
  issueLink,
  share: (text) => share(text, host.shadowRoot!),
  copy: (text) => copy(text, host.shadowRoot!),
  reloadIfOutdated: () => reloadIfOutdated(store.unsaved()),
  warn: (message) => console.warn(`Five Letters: ${message}`),
});
