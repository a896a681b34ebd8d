// Turns a query, which anyone can write, into the element's attributes and colours.
import { MANIFESTS } from '../games/catalogue.js';

import { attributeOf } from './games.js';

/** `tally`, `assets` and `debug` are not among them, and `lang` is the whole page's. */
const ATTRIBUTES = [
  ...['game', 'mode', 'day', 'time-zone', 'keys', 'theme', 'share-url'],
  ...['schedule', 'first-issue', 'clues', 'won-text', 'won-link', 'home-url', 'count'],
  ...Object.values(MANIFESTS).flatMap(({ options }) => options.map(attributeOf)),
];

export const isParameter = (name: string): boolean => ATTRIBUTES.includes(name);

/** Each is a `--fl-*` property, and an `fl-*` parameter. */
export const COLOURS = [
  'paper',
  'ink',
  'muted',
  'line',
  'key',
  'green',
  'on-green',
  'yellow',
  'on-yellow',
  'grey',
  'on-grey',
] as const;

export type Palette = Record<(typeof COLOURS)[number], string>;

export interface Options {
  attributes: Record<string, string>;
  colours: Partial<Palette>;
}

/** Goes through the style object, which a content security policy leaves alone. */
export function paint(element: HTMLElement, colours: Partial<Palette>): void {
  for (const name of COLOURS) element.style.setProperty(`--fl-${name}`, colours[name] ?? null);
}
