// The reader's sentences as the widget holds them, and a page's own in their place.
import type englishMore from '../generated/sentences/en/more.js';
import ENGLISH_STRINGS from '../generated/sentences/en/first.js';
import { SENTENCES as FAILURES } from '../generated/sentences/failure.js';
import type { InterfaceLang } from './interfaces.js';

/** `FAILURES` are in the module for every language, since they say that its own file did not come. */
export { ENGLISH_STRINGS, FAILURES };

declare module '../engine/extras.js' {
  interface Extras
    extends
      Record<`sentences-${InterfaceLang}`, Strings>,
      Record<`more-sentences-${InterfaceLang}`, MoreStrings> {}
}

/** What a board needs. */
export type Strings = typeof ENGLISH_STRINGS;

/** What only the panels and the community service need, which loads with them. */
export type MoreStrings = typeof englishMore;

/** The `strings` property: sentences by name, in groups or with dots in their names. */
export type OwnStrings = Readonly<Record<string, unknown>>;

const isGroup = (value: unknown): value is OwnStrings =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Each sentence under its whole name. The section `common` may be named, or left out. */
export function byName(group: OwnStrings, prefix = ''): [string, unknown][] {
  return Object.entries(group).flatMap(([key, value]) => {
    const name = (prefix + key).replace(/^common\./, '');
    return isGroup(value) ? byName(value, `${name}.`) : [[name, value]];
  });
}

/** A page's sentence in the shape of ours, or ours if it cannot take that shape. */
function replacement(ours: unknown, theirs: unknown): unknown {
  if (typeof ours === 'function' && typeof theirs === 'string') {
    return (values: OwnStrings) =>
      theirs.replace(/\{(\w+)\}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
  }
  const isAlike = typeof ours === typeof theirs && Array.isArray(ours) === Array.isArray(theirs);
  return isAlike ? theirs : ours;
}

/** Some of our sentences, with a page's own in their place. `prefix` begins their names. */
export function reworded<Group extends object>(ours: Group, own?: OwnStrings, prefix = ''): Group {
  if (!own) return ours;
  const theirs = new Map(byName(own));
  function visit(value: unknown, name: string): unknown {
    if (!isGroup(value)) return replacement(value, theirs.get(name));
    const start = name && `${name}.`;
    const entries = Object.entries(value).map(([key, each]) => [key, visit(each, start + key)]);
    return Object.fromEntries(entries);
  }
  return visit(ours, prefix) as Group;
}

/** Spelt out, because starting `Intl` for a date takes a phone tens of milliseconds. */
export function dateInWords(date: Date, strings: Strings, withYear: boolean): string {
  const text = strings.date({
    weekday: strings.weekdays[date.getUTCDay()],
    day: date.getUTCDate(),
    month: strings.months[date.getUTCMonth()],
  });
  return withYear ? strings.dateWithYear({ date: text, year: date.getUTCFullYear() }) : text;
}
