// Puts the game that the address asks for into a page's <main>, or says why there is none.
import type { Attributes } from '../attributes.js';
import type { FiveLetters } from '../elements/five-letters.js';
import { languageOf } from '../languages/languages.js';
import { isWriters, readAddress, type Address } from '../links/address.js';
import { toQuery, webAddress } from '../links/parameters.js';
import { playLink } from '../links/play.js';
import { SITE_LINK, type SiteLinker } from '../platform/page-link.js';
import { choose, hasFiles, only, ownChoice, type Refusal } from './choice.js';
import { find, make, paint } from './dom.js';
import { pageLanguage, translate } from './language.js';
import { preloadExtras } from './preload.js';
import { sentencesIn, type PageSentences } from './sentences.js';
import { NO_SETTINGS, type SiteSettings } from './site-settings.js';
import { suggestTheme } from './theme.js';

export interface Shown {
  /** With the `lang` that the page settled on. */
  attributes: Attributes;
  isRefused: boolean;
  isLanguageGiven: boolean;
}

export interface Page {
  name: 'index' | 'embed';
  settings: Promise<SiteSettings | undefined>;
  /** Those of an earlier visit, with which our own games can start at once. */
  earlierSettings?: Promise<SiteSettings | undefined>;
  /** Fits the page to a puzzle, and gives any more attributes for its game. */
  dress(shown: Shown): Attributes | void;
  /** Puts in the sentences that depend on the puzzle. */
  say?(sentences: PageSentences, attributes: Attributes): void;
}

const HINTS = 'a colour takes six hexadecimal digits, and an address starts with http or https.';

/** The game on the page. It has its methods only once it has fired an event. */
export const currentGame = (): FiveLetters => find<FiveLetters>('five-letters');

export const pageAddress = (): Address => readAddress(location.search + location.hash);

/** In the language of the game that is shown. */
export let pageSentences: Promise<PageSentences> = sentencesIn('en');

/** Shows a sentence in place of the game. */
export async function refuse(refusal: Refusal): Promise<void> {
  currentGame()?.remove();
  const { site } = await pageSentences;
  const retry = make('button', { type: 'button', onclick: () => location.reload() }, site.retry);
  find('#notice').replaceChildren(site[refusal], refusal === 'unreachable' ? retry : '');
}

/** Has the browser keep requests to the named origins, since a list could redirect anywhere. */
function confine({ origins, tally }: SiteSettings): void {
  const sources = [location.origin, ...origins];
  if (tally) sources.push(new URL(tally).origin);
  const content = `connect-src ${sources.join(' ')}`;
  document.head.append(make('meta', { httpEquiv: 'Content-Security-Policy', content }));
}

/** A link that a reader may pass on: to an issue, or else to the page. It never holds a reward. */
function linkFor(page: Attributes, issue?: Attributes): string {
  const folder = new URL('./', location.href).href;
  if (issue)
    return playLink(folder, { ...only(page, (name) => /^(theme|fl-)/.test(name)), ...issue });
  if (!isWriters(page) || !ownChoice(pageAddress())) return folder;
  const shown = only(page, (name) => !/^(won-text|won-link|day|mode|challenge)$/.test(name));
  return shown.word ? playLink(folder, shown) : `${folder}?${toQuery(shown)}`;
}

function show(page: Page, choice: Attributes | Refusal, asked: Attributes): void {
  const isRefused = typeof choice === 'string';
  const attributes = isRefused ? {} : { ...choice };
  const isLanguageGiven = 'lang' in attributes;
  const tag = attributes.lang ?? asked.lang ?? pageLanguage();
  // Our own games come in fewer languages than the pages do.
  attributes.lang = isRefused || isWriters(choice) ? tag : languageOf(tag);
  const sentences = (pageSentences = sentencesIn(attributes.lang));
  void sentences.then((said) => {
    if (sentences !== pageSentences) return;
    translate(said.lang, said[page.name]);
    page.say?.(said, attributes);
    document.body.classList.add('translated');
  });
  paint(document.documentElement, attributes);
  suggestTheme(attributes.theme);
  const more = page.dress({ attributes, isRefused, isLanguageGiven });
  if (isRefused) return void refuse(choice);

  preloadExtras(attributes);
  if (webAddress(location.href))
    (document as SiteLinker)[SITE_LINK] = (issue) => linkFor(attributes, issue);
  const game = document.createElement('five-letters');
  for (const [name, value] of Object.entries({ ...attributes, ...more })) {
    if (!name.startsWith('fl-')) game.setAttribute(name, value);
  }
  currentGame()?.remove();
  find('main').append(game);
}

/** Only an address that chooses no puzzle, or that names a file, waits for the settings. */
export async function showGame(page: Page): Promise<void> {
  const address = pageAddress();
  for (const name of address.unsound) console.warn(`“${name}” in this link was left out: ${HINTS}`);
  let shown: string | undefined;
  function showOnce(choice: Attributes | Refusal): void {
    if (JSON.stringify(choice) !== shown) show(page, choice, address.attributes);
    shown = JSON.stringify(choice);
  }

  const own = ownChoice(address);
  let earlier: SiteSettings | undefined;
  if (address.isDamaged || (own && !hasFiles(own))) {
    showOnce(choose(address, undefined, location.href));
  } else {
    preloadExtras({ lang: pageLanguage(), ...(own ?? address.attributes) });
    earlier = await page.earlierSettings;
    if (!own && earlier && !earlier.puzzle) showOnce(choose(address, earlier, location.href));
  }

  const settings = (await page.settings) ?? earlier;
  const choice = choose(address, settings, location.href);
  if (typeof choice !== 'string' && hasFiles(choice)) confine(settings ?? NO_SETTINGS);
  showOnce(choice);
  if (settings?.tally) currentGame()?.setAttribute('tally', settings.tally);
}
