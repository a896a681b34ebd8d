// Turns a query, which anyone can write, into the element's attributes and colours.
import type { Sentences } from './en.js';
import { webAddress } from './site-settings.js';

/** `tally`, `assets` and `debug` are not among them, and `lang` is the whole page's. */
const ATTRIBUTES =
  'game mode day time-zone edition words words-src from name list-id challenge target keys theme share-url'.split(
    ' ',
  );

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
  const attributes = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, query.get(name) ?? '']).filter(([, value]) => value),
  );
  const colours: Partial<Palette> = {};
  const faults: string[] = [];
  if (attributes['share-url'] && !webAddress(attributes['share-url'])) {
    delete attributes['share-url'];
    faults.push(strings.badLink);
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
