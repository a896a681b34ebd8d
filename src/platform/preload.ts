// Asks for a game's extras while the module is still on its way, which saves a round trip.
import type { Attributes, Properties } from '../attributes.js';
import { STAMP } from '../generated/imports.js';

/** What the module of the site's pages and the loader holds itself. Words and panels are files. */
export const IN_SPLIT_BUILD = ['guess', 'sentences-en'];

const propertyOf = (attribute: string): string =>
  attribute.replace(/-./g, ([, initial]) => initial.toUpperCase());

export const asProperties = (attributes: Attributes): Properties =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [propertyOf(name), value]));

/** Starts to fetch those of some extras that are files, each once. */
export function preload(names: string[], folder: string, nonce = ''): void {
  for (const name of names) {
    const { href } = new URL(`${name}-${STAMP}.js`, folder);
    if (IN_SPLIT_BUILD.includes(name) || document.querySelector(`link[href="${href}"]`)) continue;
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'modulepreload', nonce, href }));
  }
}
