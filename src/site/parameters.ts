// Turns a query, which anyone can write, into the element's attributes and colours.
import { MANIFESTS } from '../games/catalogue.js';
import type { Sentences } from './en.js';
import { attributeOf } from './games.js';
import { unveilRewards } from './rewards.js';
import { webAddress } from './site-settings.js';

/** `tally`, `assets` and `debug` are not among them, and `lang` is the whole page's. */
const ATTRIBUTES = [
  ...['game', 'mode', 'day', 'time-zone', 'keys', 'theme', 'share-url'],
  ...['schedule', 'first-issue', 'clues', 'won-text', 'won-link', 'home-url', 'count'],
  ...Object.values(MANIFESTS).flatMap(({ options }) => options.map(attributeOf)),
];

const LINKS = ['share-url', 'won-link', 'home-url'];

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

/** The options in a query, and a sentence for each that was left out. */
export function readParameters(
  query: URLSearchParams,
  strings: Sentences,
): Options & { faults: string[] } {
  const attributes: Record<string, string> = {};
  const colours: Partial<Palette> = {};
  const faults: string[] = [];
  for (const name of ATTRIBUTES) {
    const value = query.get(name);
    if (value) attributes[name] = value;
  }

  // As an attribute, `count` is on whatever its value. In a link, `count=0` can only mean off.
  const isCounted = query.has('count') && !/^(0|false|no|off)$/i.test(query.get('count')!);
  if (isCounted) attributes.count = '1';
  else delete attributes.count;

  for (const name of unveilRewards(attributes)) faults.push(strings.damaged(name));
  for (const name of LINKS) {
    if (!attributes[name] || webAddress(attributes[name])) continue;
    delete attributes[name];
    faults.push(strings.badLink(name));
  }
  for (const name of COLOURS) {
    const value = query.get(`fl-${name}`);
    if (value && /^#?[\da-f]{6}$/i.test(value)) colours[name] = `#${value.slice(-6)}`;
    else if (value) faults.push(strings.badColour(`fl-${name}`));
  }
  return { attributes, colours, faults };
}

/** Goes through the style object, which a content security policy leaves alone. */
export function paint(element: HTMLElement, colours: Partial<Palette>): void {
  for (const name of COLOURS) element.style.setProperty(`--fl-${name}`, colours[name] ?? null);
}
