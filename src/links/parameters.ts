// The element's attributes and colours as an address's parameters, and back.
import {
  attributeOf,
  ATTRIBUTES,
  PROPERTY_NAMES,
  type Attribute,
  type Attributes,
} from '../attributes.js';
import { isVeiled, plainText, veil } from '../engine/veil.js';

/** Each is a `--fl-*` property, and an `fl-*` parameter. */
export const COLOURS = [
  ...['paper', 'ink', 'muted', 'line', 'key'],
  ...['green', 'on-green', 'yellow', 'on-yellow', 'grey', 'on-grey'],
] as const;

export type Palette = Record<(typeof COLOURS)[number], string>;

/** The height in pixels that a game takes when it is given the choice. */
export const GAME_HEIGHT = 640;

/** What an address may set, by name. */
const PARAMETERS = new Map<string, Attribute>([
  ...PROPERTY_NAMES.filter((property) => !ATTRIBUTES[property].isAuthorsOnly).map(
    (property) => [attributeOf(property), ATTRIBUTES[property]] as const,
  ),
  ['lang', {}],
  ...COLOURS.map((colour) => [`fl-${colour}`, {}] as const),
]);

export const PARAMETER_NAMES = [...PARAMETERS.keys()];

export const isParameter = (name: string): boolean => PARAMETERS.has(name);

/** An http or https address, or nothing for any other text. */
export function webAddress(text: string, base?: string): URL | undefined {
  try {
    const url = new URL(text, base);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Veils what is secret, and leaves out what an address may not set. */
export function toQuery(attributes: Attributes): URLSearchParams {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(attributes)) {
    const parameter = PARAMETERS.get(name);
    if (parameter?.kind === 'flag') query.set(name, '1');
    else if (!parameter || !value) continue;
    else if (parameter.isSecret && !isVeiled(value)) query.set(name, veil(value));
    else query.set(name, name.startsWith('fl-') ? value.replace('#', '') : value);
  }
  return query;
}

/** A value as the element takes it, or nothing if it is unsound. A list keeps its veil. */
function readValue(name: string, text: string): string | undefined {
  const { kind, isSecret } = PARAMETERS.get(name)!;
  if (name.startsWith('fl-'))
    return /^#?[\da-f]{6}$/i.test(text) ? `#${text.slice(-6)}` : undefined;
  const value = isSecret ? plainText(text) : text;
  if (value === undefined || (kind === 'link' && !webAddress(value))) return undefined;
  return name === 'words' ? text : value;
}

/** The attributes in a query, which anyone can write, and the names of those that were unsound. */
export function fromQuery(query: URLSearchParams): { attributes: Attributes; unsound: string[] } {
  const attributes: Attributes = {};
  const unsound: string[] = [];
  for (const [name, { kind }] of PARAMETERS) {
    const text = query.get(name);
    if (kind === 'flag') {
      // As an attribute, a flag is on whatever its value. In a link, `count=0` can only mean off.
      if (text !== null && !/^(0|false|no|off)$/i.test(text)) attributes[name] = '';
    } else if (text?.trim()) {
      const value = readValue(name, text);
      if (value === undefined) unsound.push(name);
      else attributes[name] = value;
    }
  }
  return { attributes, unsound };
}
