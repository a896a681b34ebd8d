// Makes a puzzle again from a link, a snippet or an address. Any reader has those, so nothing in
// them is unveiled: their rows stay hidden, and their reward is left behind.
import type { Attributes } from '../attributes.js';
import { isoDate } from '../engine/calendar.js';
import { issueNumber } from '../engine/issue.js';
import type { Sentences } from '../generated/sentences/builder.js';
import { SENTENCES as LIST_SENTENCES } from '../generated/sentences/lists.js';
import { alphabetOf } from '../languages/alphabets.js';
import { lettersOf } from '../languages/letters.js';
import { fromQuery, webAddress } from '../links/parameters.js';
import { readPlayCode } from '../links/play.js';
import { linkOf } from '../lists/check.js';
import { BLANK_ROW, listWith, MAX_VEILED_BYTES, WITHHELD } from '../lists/model.js';
import { readList } from '../lists/open.js';
import { issueNumbers, openingDays } from '../lists/schedule.js';
import { readSettings } from '../site/site-settings.js';
import { COLOURS_PICKED } from './colours.js';
import { folderOf, listPath, sourceAddress } from './design.js';
import type { Fetch } from './fetch-file.js';
import { afterHidden, backIssue, putAway, withBackIssue } from './issues.js';
import { fromHtml } from './markup.js';
import { alphabetIn, newPuzzle, today, type Puzzle, type PuzzleRow } from './puzzle.js';

export interface Surroundings {
  strings: Sentences;
  lang: keyof typeof LIST_SENTENCES;
  /** The folder of the games, for a text that names none. */
  address: string;
  fetch: Fetch;
}

/** A list that names no first day starts on the games' first. */
const FIRST_DAY = isoDate(0);

const ELEMENT = /<five-letters\b((?:[^>"']|"[^"]*"|'[^']*')*)>/i;
const SHORTCODE = /\[five-letters\b([^\]]*)\]/;
const ATTRIBUTE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?/g;
const SCRIPT = /src="([^"]*\/(?:five-letters|loader)\.js)"/;
const ADDRESS = /(?:href|src)="(https?:[^"]+)"|(https?:\/\/[^\s"<>]+)/g;

/** What a text may not bring into a field, where it would show. */
const UNSHOWN = [...Object.keys(BLANK_ROW), 'won-text', 'won-link', 'post-url', 'hosted'];

function attributesIn(text: string): Attributes {
  const values: Attributes = {};
  for (const [, name, ...forms] of text.matchAll(ATTRIBUTE)) {
    const value = forms.find((form) => form !== undefined) ?? '';
    values[name.toLowerCase()] = fromHtml(name === 'words' ? value : value.replaceAll('\n', ' '));
  }
  return values;
}

function fromMarkup(text: string): Attributes | undefined {
  const inside = SHORTCODE.exec(text)?.[1];
  const tag = ELEMENT.exec(text)?.[1];
  if (tag === undefined)
    return inside === undefined ? undefined : { ...attributesIn(inside), platform: 'wordpress' };
  const values = attributesIn(tag);
  for (const [, name, colour] of (values.style ?? '').matchAll(/--(fl-[\w-]+):\s*(#\w+)/g)) {
    values[name] = colour;
  }
  const address = folderOf(values.assets ?? fromHtml(SCRIPT.exec(text)?.[1] ?? ''));
  const platform = text.includes('data-gh-segment') ? 'ghost' : 'static';
  return { ...values, ...(address && { address }), platform };
}

/** Nothing if the address names no puzzle. Throws if it names one and is damaged. */
function attributesAt(url: URL, strings: Sentences): Attributes | undefined {
  const code = url.searchParams.get('play');
  const { attributes, unsound } = fromQuery(url.searchParams);
  const values = code === null ? attributes : readPlayCode(code);
  if (!values || unsound.includes('words')) throw new Error(strings.reopen.damaged);
  const isOurs = ['word', 'words', 'words-src', 'game', 'edition'].some((name) => values[name]);
  return isOurs ? { ...values, address: new URL('.', url).href } : undefined;
}

function platformIn(text: string): string {
  if (/<iframe\s/i.test(text)) return 'wix';
  if (/<table\s/i.test(text)) return 'email';
  if (/\/embed(\.html)?\?/.test(text)) return 'notion';
  return text.includes('⬜') ? 'substack' : 'link';
}

function fromLink(text: string, strings: Sentences): Attributes | undefined {
  for (const [, quoted, bare] of text.matchAll(ADDRESS)) {
    const url = webAddress((quoted ?? bare).replaceAll('&amp;', '&'));
    const values = url && attributesAt(url, strings);
    const listens = text.includes('data-five-letters') ? 'on' : '';
    if (values) return { ...values, platform: platformIn(text), listens };
  }
  return undefined;
}

/** The address of a list's file, or of a site whose home page is a writer's puzzle. */
async function fromAddress(
  text: string,
  { fetch, strings }: Surroundings,
): Promise<Attributes | undefined> {
  const link = linkOf(text);
  if (!link) return undefined;
  if (/\.(txt|csv|tsv)$/.test(link)) return { 'words-src': link };
  const folder = folderOf(link)!;
  const { bytes } = await fetch(`${folder}site.json`);
  const { puzzle } = readSettings(new TextDecoder().decode(bytes), folder, () => {});
  return homeAttributes(puzzle, folder, strings);
}

/** The attributes of a site's home page, from the `puzzle` of its site.json. */
export function homeAttributes(
  puzzle: string | undefined,
  folder: string,
  strings: Sentences,
): Attributes | undefined {
  const url = new URL(folder);
  url.search = webAddress(puzzle ?? '')?.search ?? puzzle ?? '';
  return attributesAt(url, strings);
}

function seriesOf(values: Attributes): Puzzle {
  const shown = Object.entries(values).filter(([name]) => !UNSHOWN.includes(name));
  const colours = COLOURS_PICKED.filter((name) => values[`fl-${name}`]).map((name) => [
    name,
    values[`fl-${name}`].replace(/^#?/, '#').toLowerCase(),
  ]);
  return newPuzzle({
    ...Object.fromEntries([...shown, ...colours]),
    ...(colours.length && { theme: 'own' }),
    lang: alphabetOf(values.lang ?? '')?.lang ?? 'en',
    source: values.edition ?? '',
    week: values.edition && values.from,
    count: values.count === undefined ? '' : 'on',
    clues: values.clues ?? (values.word ? 'shown' : 'after'),
  });
}

const hiddenIssue = (issue: string): PuzzleRow => ({
  ...BLANK_ROW,
  word: WITHHELD,
  issue,
  isHidden: true,
});

/** The series as it stands after an issue, whose word is not kept. */
function afterIssue(puzzle: Puzzle, issue: string): Puzzle {
  const series = { ...puzzle, fields: { ...puzzle.fields, source: 'issue', day: '', issue } };
  return issueNumber(issue) ? afterHidden(series, hiddenIssue(issue)) : series;
}

/** What this browser remembers stays. A later issue than it knows only moves its number on. */
export function caughtUp(known: Puzzle, reopened: Puzzle): Puzzle {
  const { source, issue, word } = known.fields;
  const latest = reopened.past.at(-1);
  const isLater = source === 'issue' && latest && +latest.issue >= +issue;
  if (!isLater || backIssue(known, +latest.issue)) return known;
  // A word that was typed here under that number stays, and the page asks which issue it is.
  if (+latest.issue === +issue && word.trim()) return withBackIssue(known, latest);
  return afterHidden(putAway(known), latest);
}

/** Throws a sentence for the writer if the file cannot be fetched. */
export async function fetchList(
  address: string,
  { fetch, strings }: Surroundings,
): Promise<Uint8Array> {
  const { bytes } = await fetch(address, MAX_VEILED_BYTES);
  if (!bytes) throw new Error(strings.reopen.unreadable({ address }));
  return bytes;
}

/** The series with a published list, whose own settings win. Throws a sentence if it is unreadable. */
export function withHiddenList(
  values: Attributes,
  source: string | Uint8Array,
  lang: Surroundings['lang'],
): Puzzle {
  const options = { alphabet: alphabetIn(seriesOf(values).fields), encoding: values.encoding };
  const { rows, settings } = readList(source, options, LIST_SENTENCES[lang]);
  const all = { ...values, ...settings };
  const puzzle = seriesOf(all);
  const list = listWith(rows, all, FIRST_DAY);
  const days = openingDays(list);
  const hidden = list.rows.map((row, index) => ({
    ...row,
    isHidden: true,
    notBefore: days[index],
  }));
  // With no identifier, readers know a list by its first word, or a file by its address. Until
  // that word has opened they have no results to keep, and naming it would unveil it.
  const hasBegun = (days[0] ?? 0) <= today();
  const implied = all['words-src'] ? '' : lettersOf(list.rows[0].word, options.alphabet);
  const id = all['list-id'] ?? (hasBegun ? implied : puzzle.fields['list-id']);
  const clues = all.clues ?? (rows.some(({ clue }) => clue) ? 'after' : 'shown');
  const fields = { ...puzzle.fields, source: 'words', 'list-id': id, clues, day: '' };
  const isOneIssue = all.day && ['weekly', 'dates'].includes(list.schedule);
  if (isOneIssue) return afterIssue({ ...puzzle, fields }, `${issueNumbers(list).at(-1)}`);
  return { ...puzzle, fields, list: { ...list, rows: hidden } };
}

/** Throws a sentence for the writer if the text holds no game. */
export async function reopen(text: string, around: Surroundings): Promise<Puzzle> {
  const { strings, lang } = around;
  const found = fromMarkup(text) ?? fromLink(text, strings) ?? (await fromAddress(text, around));
  if (!found) throw new Error(strings.reopen.notOurs);
  const values: Attributes = { address: around.address, ...found };
  if (values.word) return afterIssue(seriesOf(values), values.issue ?? '');
  if (values.words) return withHiddenList(values, values.words, lang);
  const address = sourceAddress(seriesOf(values).fields);
  if (!address) return seriesOf(values);

  const { fields, list, ...rest } = withHiddenList(values, await fetchList(address, around), lang);
  const path = listPath(fields);
  if (address.endsWith(`/${path}`)) {
    const site = { hosted: 'on', 'words-src': '', address: address.slice(0, -path.length) };
    return { ...rest, fields: { ...fields, ...site }, list };
  }
  return { ...rest, fields: { ...fields, source: 'words-src' }, list: { ...list, rows: [] } };
}
