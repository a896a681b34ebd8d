// What a page plays, given its address and the site's settings. No DOM.
import type { Attributes } from '../attributes.js';
import { isWriters, readAddress, type Address } from '../links/address.js';
import { webAddress } from '../links/parameters.js';
import { isAmong, type SiteSettings } from './site-settings.js';

/** Why there is no game. Each is the name of a sentence for the reader. */
export type Refusal = 'damaged' | 'foreignList' | 'unreachable';

/** All that an address may add to a `play` code. */
const LOOK = /^(lang|theme|keys|fl-.*)$/;
/** What it may also add to the site's own puzzle. None of these reaches a word before its day. */
const PLACE = /^(day|mode|challenge|share-url)$/;
/** What decides when a list's words open. */
const TIMING = /^(schedule|from|first-issue|time-zone)$/;

export const only = (attributes: Attributes, isKept: (name: string) => boolean): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => isKept(name)));

/** An issue is the same for every reader, whatever their browser's language. */
const puzzleIn = ({ issue, attributes }: Address): Attributes =>
  issue ? { lang: 'en', ...issue } : attributes;

/** Another `lang` changes the sentences, but not the language of the words. */
function withAdded(puzzle: Attributes, added: Attributes): Attributes {
  const keepsWords = added.lang && puzzle.lang && added.lang !== puzzle.lang;
  return { ...(keepsWords && { 'word-lang': puzzle.lang }), ...puzzle, ...added };
}

/** The puzzle that the address chooses for itself, if it does. */
export function ownChoice(address: Address): Attributes | undefined {
  const { issue, attributes } = address;
  if (issue)
    return withAdded(
      puzzleIn(address),
      only(attributes, (name) => LOOK.test(name)),
    );
  const choosesOurs = ['game', 'games', 'edition', 'target'].some((name) => attributes[name]);
  return isWriters(attributes) || (choosesOurs && !address.expectsWriter) ? attributes : undefined;
}

/** Whether the page fetches a file that a link named. */
export const hasFiles = (attributes: Attributes): boolean =>
  Boolean(attributes['words-src'] || attributes['guesses-src']);

/** Keeps a link's files to the origins that the site names, and the site's list to its days. */
function withinSite(
  attributes: Attributes,
  sitePuzzle: Attributes,
  origins: string[],
  page: string,
): Attributes | Refusal {
  const fileOf = (puzzle: Attributes, name: string): URL | undefined =>
    puzzle[name] ? webAddress(puzzle[name], page) : undefined;
  let kept = attributes;
  for (const name of ['words-src', 'guesses-src']) {
    const file = fileOf(attributes, name);
    if (!attributes[name] || (file && isAmong(file, [new URL(page).origin, ...origins]))) continue;
    console.warn(`“${name}” was left out: its site is not among the "origins" of site.json.`);
    kept = only(kept, (other) => other !== name);
    if (name === 'guesses-src') kept.guesses = 'any';
  }
  if (isWriters(attributes) && !isWriters(kept)) return 'foreignList';

  const [list, sitesList] = [kept, sitePuzzle].map((puzzle) => fileOf(puzzle, 'words-src'));
  if (!list || list.pathname !== sitesList?.pathname || list.host !== sitesList.host) return kept;
  return {
    ...only(kept, (name) => !TIMING.test(name)),
    ...only(sitePuzzle, (name) => TIMING.test(name)),
  };
}

/** `settings` is absent while they are not known. `page` is the page's own address. */
export function choose(
  address: Address,
  settings: SiteSettings | undefined,
  page: string,
): Attributes | Refusal {
  if (address.isDamaged) return 'damaged';
  const site = readAddress((settings?.puzzle ?? '').replace(/^\??/, '?'));
  let chosen = ownChoice(address);
  if (!chosen) {
    if (!settings) return 'unreachable';
    if (settings.puzzle ? site.isDamaged : address.expectsWriter) return 'damaged';
    const added = only(
      address.attributes,
      (name) => LOOK.test(name) || (!site.issue && PLACE.test(name)),
    );
    chosen = settings.puzzle ? withAdded(puzzleIn(site), added) : address.attributes;
  }
  if (!hasFiles(chosen)) return chosen;
  const allowed = withinSite(chosen, site.attributes, settings?.origins ?? [], page);
  return allowed === 'foreignList' && !settings ? 'unreachable' : allowed;
}
