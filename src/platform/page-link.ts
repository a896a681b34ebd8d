// The page's address as a reader may pass it on. Their own often says who they are.
import type { Attributes } from '../attributes.js';

/** The parameters by which WordPress, with plain permalinks, names a page. */
const NAMES_THE_PAGE = /^((p|page_id|cat|paged)=\d+|post_type=[\w-]+)$/;
/** A canonical link with one of these only repeats the reader's own address. */
const OF_A_READER = /[?&](utm_\w+|mc_\w+|\w+clid|\w*(mail|token)\w*)=|\?.*(@|%40)/i;
/** The part of a fragment that a hash router takes for the page. */
const ROUTE = /^#!?\/[^?&#]*/;

/** The site's own pages put a function here, since only they know what a link can hold. */
export const SITE_LINK = Symbol.for('five-letters.siteLink');

export interface SiteLinker {
  [SITE_LINK]?: (issue?: Attributes) => string;
}

/** An empty `href`, which themes leave when they have no address, stands for the reader's own. */
function canonicalLink(): string | undefined {
  const link = document.querySelector<HTMLLinkElement>('link[rel~="canonical" i]');
  if (!link || /^\s*(#|$)/.test(link.getAttribute('href') ?? '')) return undefined;
  return /^https?:/.test(link.href) && !OF_A_READER.test(link.href) ? link.href : undefined;
}

/** The canonical link, or else the address with only what names the page. None off the web. */
export function pageLink(): string | undefined {
  const own = (document as SiteLinker)[SITE_LINK]?.();
  if (own) return own;
  const canonical = canonicalLink();
  const route = ROUTE.exec(location.hash)?.[0] ?? '';
  if (canonical) return canonical.includes('#') ? canonical : canonical + route;
  if (!/^https?:/.test(location.protocol)) return undefined;
  const path = location.pathname.replace(/(;|%23).*/, '');
  const pairs = location.search.split(/[?&]|%23/).filter((pair) => NAMES_THE_PAGE.test(pair));
  const query = pairs.length ? `?${pairs.join('&')}` : '';
  return `${location.protocol}//${location.host}${path}${query}${route}`;
}

/** Where a friend can play the issue that these plain attributes describe. */
export const issueLink = (attributes: Attributes): string | undefined =>
  (document as SiteLinker)[SITE_LINK]?.(attributes) ?? pageLink();
