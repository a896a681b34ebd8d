// The code of a `?play=` link: one issue and its series' settings. Emails keep such links for ever,
// so nothing here may change what a code means. To grow, add a name at the end of FIELDS.
//
// A code is the format (1), its body's length (three base-36 digits), the body and a checksum (six).
// The body is bytes as one base-62 number: a 1, then records of a tag, a size and that many bytes.
import type { Attributes } from '../attributes.js';
import { hash } from '../engine/random.js';

/** A tag is twice a field's place here, plus one for UTF-16. A reader skips a tag that it lacks. */
const FIELDS = [
  ...['word', 'issue', 'clue', 'definition', 'name', 'list-id', 'home-url', 'won-text', 'won-link'],
  ...['lang', 'word-lang', 'alphabet', 'guesses', 'guesses-src', 'clues', 'theme', 'count'],
  ...['share-url', 'fl-paper', 'fl-ink', 'fl-muted', 'fl-line', 'fl-key', 'fl-green'],
  ...['fl-on-green', 'fl-yellow', 'fl-on-yellow', 'fl-grey', 'fl-on-grey'],
];

/** Ghost stops counting an email's clicks if one link passes 2,000, and mailers add to a link. */
export const LONGEST_LINK = 1900;

/**
 * With every field this long, in any script, a link is shorter than LONGEST_LINK. The code itself
 * takes any length, so a long address may use the room that other fields leave.
 */
export const LIMITS = {
  word: 30,
  clue: 120,
  definition: 80,
  name: 80,
  'list-id': 40,
  'home-url': 80,
  'won-text': 120,
  'won-link': 120,
  alphabet: 50,
} as const;

const FORMAT = '1';
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const HEAD_LENGTH = 4;
const CHECKSUM_LENGTH = 6;
/** A longer text goes on in another record, so that a size fits in a byte. */
const RECORD_TEXT = /[^]{1,85}/g;

// In narrow text, a byte below 128 is ASCII. One near NEAR is a step from the last character that
// was not, so an alphabet's letter takes one byte. FAR comes before any other character's two.
const NEAR = 191;
const FAR = 255;

const hexOf = (bytes: number[]): string =>
  bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
const bytesOf = (hex: string): number[] => (hex.match(/../g) ?? []).map((two) => parseInt(two, 16));
const twoBytes = (unit: number): number[] => [unit >> 8, unit & 255];

function narrowBytes(units: number[]): number[] {
  let last = 0;
  return units.flatMap((unit) => {
    if (unit < 128) return unit;
    const step = unit - last;
    last = unit;
    return Math.abs(step) < 64 ? NEAR + step : [FAR, ...twoBytes(unit)];
  });
}

function textOf(bytes: number[], isWide: boolean): string {
  const nextUnit = (): number => bytes.shift()! * 256 + bytes.shift()!;
  let text = '';
  let last = 0;
  while (bytes.length) {
    const byte = isWide ? FAR : bytes.shift()!;
    if (byte >= 128) last = byte === FAR ? nextUnit() : last + byte - NEAR;
    text += String.fromCharCode(byte < 128 ? byte : last);
  }
  return text;
}

function recordsOf(name: string, value: string): number[] {
  const tag = FIELDS.indexOf(name) * 2;
  if (name.startsWith('fl-'))
    return /^#?[\da-f]{6}$/i.test(value) ? [tag, 3, ...bytesOf(value.slice(-6))] : [];
  if (name === 'count') return [tag, 0];
  return (value.match(RECORD_TEXT) ?? []).flatMap((text) => {
    const units = text.split('').map((unit) => unit.charCodeAt(0));
    const narrow = narrowBytes(units);
    const wide = units.flatMap(twoBytes);
    return wide.length < narrow.length
      ? [tag + 1, wide.length, ...wide]
      : [tag, narrow.length, ...narrow];
  });
}

const checksum = (text: string): string =>
  hash(text).toString(36).padStart(CHECKSUM_LENGTH, '0').slice(-CHECKSUM_LENGTH);

/** Takes plain values, and colours as `#rrggbb`. What is no part of one issue is left out. */
export function playCode(attributes: Attributes): string {
  const bytes = FIELDS.flatMap((name) =>
    attributes[name] === undefined ? [] : recordsOf(name, attributes[name]),
  );
  let body = '';
  for (let rest = BigInt(`0x1${hexOf(bytes)}`); rest; rest /= 62n)
    body = DIGITS[Number(rest % 62n)] + body;
  const code = FORMAT + body.length.toString(36).padStart(HEAD_LENGTH - 1, '0') + body;
  return code + checksum(code);
}

/** Names the folder, since a host that redirects `index.html` may drop the query. */
export const playLink = (folder: string, attributes: Attributes): string =>
  `${folder.replace(/[^/]$/, '$&/')}?play=${playCode(attributes)}`;

/** The attributes in the code that starts a text, or nothing if it is cut or altered. */
export function readPlayCode(text: string): Attributes | undefined {
  const code = text.replace(/\s/g, '');
  const end = HEAD_LENGTH + parseInt(code.slice(1, HEAD_LENGTH), 36);
  if (code[0] !== FORMAT || !code.startsWith(checksum(code.slice(0, end)), end)) return undefined;

  let number = 0n;
  for (const digit of code.slice(HEAD_LENGTH, end))
    number = number * 62n + BigInt(DIGITS.indexOf(digit));
  const bytes = bytesOf(number.toString(16).slice(1));
  const attributes: Attributes = {};
  while (bytes.length) {
    const [tag, size] = bytes.splice(0, 2);
    const record = bytes.splice(0, size);
    const name = FIELDS[tag >> 1];
    if (name?.startsWith('fl-')) attributes[name] = `#${hexOf(record)}`;
    else if (name) attributes[name] = (attributes[name] ?? '') + textOf(record, tag % 2 === 1);
  }
  return attributes.word?.trim() ? attributes : undefined;
}
