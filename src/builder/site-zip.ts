// Makes a zip of the writer's site: this release, what the site has now, and the ticked puzzles.
import { strFromU8, strToU8 } from 'fflate';
import type { Attributes } from '../attributes.js';
import type { Sentences } from '../generated/sentences/builder.js';
import { webAddress } from '../links/parameters.js';
import { linkOf } from '../lists/check.js';
import { COLUMNS, WITHHELD, type ListRow } from '../lists/model.js';
import { read } from '../lists/read.js';
import { veiledList } from '../lists/write.js';
import { ABSENT, readSettings, type SiteSettings } from '../site/site-settings.js';
import { designOf, listPath, sourceAddress, withAttributes, type Design } from './design.js';
import type { Fetch } from './fetch-file.js';
import { alphabetIn, type Puzzle } from './puzzle.js';
import { homeAttributes } from './reopen.js';
import { queryOf } from './snippets.js';

export type Files = Record<string, Uint8Array>;

export const PICTURE = 'pages/preview.png';

/** Names the site's lists, so that a later download, from any browser, can keep them. */
const LIST_INDEX = 'lists/index.json';

/** These pages name no file of the release, so they cannot prove it. */
const STANDING_ALONE = ['offline.html', '404.html'];

/** With a query, a request passes the service worker, which may hold an older release. */
const AFRESH = '?copy';

/** Whether a path, as it is written in an address, names a file inside the site's folder. */
function isInside(path: unknown): path is string {
  try {
    const names = decodeURIComponent(path as string).split(/[/\\]/);
    return typeof path === 'string' && names.every((name) => name && !name.startsWith('.'));
  } catch {
    return false;
  }
}

const json = (value: unknown): Uint8Array => strToU8(`${JSON.stringify(value, null, 2)}\n`);

function parse(bytes: Uint8Array | undefined): unknown {
  try {
    return bytes && JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}

/** The files of the release beside this page. Throws a sentence if any is missing or of another. */
export async function releaseFiles(fetch: Fetch, strings: Sentences): Promise<Files> {
  const index = parse((await fetch(`files.json${AFRESH}`)).bytes) as
    { release: string; files: string[]; unserved: Record<string, string> } | undefined;
  if (!index?.files) throw new Error(strings.site.missing({ file: 'files.json' }));
  const files: Files = {};
  for (const [path, text] of Object.entries(index.unserved)) files[path] = strToU8(text);

  async function add(path: string): Promise<void> {
    const { bytes } = await fetch(path + AFRESH);
    if (!bytes) throw new Error(strings.site.missing({ file: path }));
    const isStamped = path.endsWith('.html') && !STANDING_ALONE.includes(path);
    if (isStamped && !strFromU8(bytes).includes(index!.release))
      throw new Error(strings.site.mixed);
    files[path] = bytes;
  }
  await Promise.all(index.files.filter((path) => path !== 'site.json').map(add));
  return files;
}

/** What the writer's copy has online now. */
export interface LiveSite {
  /** Its site.json as it was written, which has no fault. */
  settings: Partial<SiteSettings>;
  /** The puzzle at its plain address. */
  home?: Attributes;
  picture?: Uint8Array;
  lists: Files;
}

/**
 * Nothing if the copy cannot be read. Throws a sentence if a part of it cannot be, since a zip
 * without that part would take it off the site. `puzzles` may name files that its index lacks.
 */
export async function liveSite(
  address: string,
  puzzles: Puzzle[],
  fetch: Fetch,
  strings: Sentences,
): Promise<LiveSite | undefined> {
  const { bytes } = await fetch(`${address}site.json${AFRESH}`);
  if (!bytes) return undefined;
  const { puzzle } = readSettings(strFromU8(bytes), address, (fault) => {
    throw new Error(strings.site.badSettings({ fault }));
  });
  const home = homeAttributes(puzzle, address, strings);

  async function ifPresent(path: string): Promise<Uint8Array | undefined> {
    const file = await fetch(address + path + AFRESH);
    // A host may send a missing file's answer without its CORS header, which hides the status.
    const isAbsent = ABSENT.includes(file.status ?? 0) || (!file.status && path === LIST_INDEX);
    if (file.bytes || isAbsent) return file.bytes;
    throw new Error(strings.site.missing({ file: address + path }));
  }

  const indexed = [parse(await ifPresent(LIST_INDEX))].flat();
  const named = [
    home?.['words-src'],
    home?.['guesses-src'],
    ...puzzles.map(({ fields }) => sourceAddress(fields)),
  ]
    .flatMap((link) => (link && webAddress(link, address)) || [])
    .filter(({ href }) => href.startsWith(address))
    .map(({ origin, pathname }) => (origin + pathname).slice(address.length));
  const lists: Files = {};
  for (const path of new Set([...indexed, ...named].filter(isInside))) {
    const list = await ifPresent(path);
    if (list) lists[path] = list;
  }
  const picture = home && (await ifPresent(PICTURE));
  return { settings: parse(bytes) as Partial<SiteSettings>, home, picture, lists };
}

/** Whether the site has words or an issue that this version would undo, as another computer's may. */
export function isBehind({ fields, list }: Puzzle, { home, lists }: LiveSite): boolean {
  if (fields.source === 'issue') {
    return home?.['list-id'] === fields['list-id'] && Number(home.issue) > Number(fields.issue);
  }
  const bytes = fields.source === 'words' && lists[listPath(fields)];
  if (!bytes) return false;
  const options = { alphabet: alphabetIn(fields) };
  const ours = read(veiledList(list), options).rows;
  const isLost = (row: ListRow, index: number): boolean =>
    COLUMNS.some(
      (column) => row[column] && row[column] !== WITHHELD && row[column] !== ours[index]?.[column],
    );
  return read(bytes, options).rows.some(isLost);
}

/** A puzzle as the site's home page. Its list is named from the folder, so the site can move. */
export function homeDesign(puzzle: Puzzle): Design {
  const design = designOf(puzzle);
  if (puzzle.fields.source !== 'words') return design;
  return withAttributes(design, { words: undefined, 'words-src': listPath(puzzle.fields) });
}

function settingsFor(ticked: Puzzle[], address: string, live?: LiveSite): Partial<SiteSettings> {
  const origins = ticked
    .filter(({ fields }) => fields.source === 'words-src')
    .flatMap(({ fields }) => webAddress(sourceAddress(fields) ?? '')?.origin ?? [])
    .filter((origin) => !address.startsWith(`${origin}/`));
  const tally = ticked.map(({ fields }) => linkOf(fields.tally)).find(Boolean);
  return {
    ...live?.settings,
    tally: tally?.replace(/\/$/, '') ?? live?.settings.tally ?? '',
    origins: [...new Set([live?.settings.origins ?? [], origins].flat())],
    ...(ticked[0] && { puzzle: queryOf(homeDesign(ticked[0])) }),
  };
}

/** The site's files by path. The first of the ticked puzzles is its home page. */
export function siteFiles(
  release: Files,
  ticked: Puzzle[],
  address: string,
  live?: LiveSite,
): Files {
  const lists = { ...live?.lists };
  for (const { fields, list } of ticked.filter(({ fields }) => fields.source === 'words')) {
    const { name, lang, 'list-id': id, 'word-lang': wordLang } = fields;
    const series = { name, lang, 'list-id': id, 'word-lang': wordLang };
    lists[listPath(fields)] = strToU8(veiledList(list, series));
  }
  const files: Files = {};
  for (const [path, bytes] of Object.entries(lists)) files[decodeURIComponent(path)] = bytes;
  return {
    ...files,
    ...release,
    ...(live?.picture && { [PICTURE]: live.picture }),
    [LIST_INDEX]: json(Object.keys(lists)),
    'site.json': json(settingsFor(ticked, address, live)),
  };
}
