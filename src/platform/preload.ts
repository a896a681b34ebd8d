// Asks for a game's extras while the module is still on its way, which saves a round trip.
import type { Attributes, Properties } from '../attributes.js';
import { STAMP } from '../generated/imports.js';
import { importOnce } from './import-once.js';

/** What the module of the site's pages and the loader holds itself. Words and panels are files. */
export const IN_SPLIT_BUILD = ['guess', 'sentences-en'];

const propertyOf = (attribute: string): string =>
  attribute.replace(/-./g, ([, initial]) => initial.toUpperCase());

export const asProperties = (attributes: Attributes): Properties =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [propertyOf(name), value]));

/** Starts to load those of some extras that are files. Whoever uses one reports its failure. */
export function preload(names: string[], folder: string): void {
  for (const name of names.filter((each) => !IN_SPLIT_BUILD.includes(each))) {
    importOnce(new URL(`${name}-${STAMP}.js`, folder).href).catch(() => {});
  }
}
