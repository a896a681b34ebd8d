// Makes a zip of the site: this release's files, with the writer's settings and lists in place.
import { strFromU8, strToU8, zipSync } from 'fflate';
import { veil } from '../engine/veil.js';
import { readSettings, webAddress, type SiteSettings } from '../site/site-settings.js';
import { folderOf, sourceAddress } from './design.js';
import type { Sentences } from './en.js';
import type { Fetched } from './fetch-file.js';
import { listPath, savedSettings, sourceOf, type Puzzle } from './puzzle.js';
import { countFaults } from '../list-editor/faults.js';
import { filledRows } from '../lists/model.js';
import { toSavedFile } from '../lists/saved-file.js';

export type Files = Record<string, Uint8Array>;
export type Fetch = (address: string) => Promise<Fetched>;

/** Names the site's lists, so that a later download, from any browser, can keep them. */
const LIST_INDEX = 'lists/index.json';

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
  if (!index?.files) throw new Error(strings.site.missing('files.json'));
  const files: Files = {};
  for (const [path, text] of Object.entries(index.unserved)) files[path] = strToU8(text);

  async function add(path: string): Promise<void> {
    const { bytes } = await fetch(path + AFRESH);
    if (!bytes) throw new Error(strings.site.missing(path));
    const isStamped = path.endsWith('.html') && path !== 'offline.html';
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
  lists: Files;
  /** The host did not say whether it has an index of lists, so some may be missing here. */
  mayHaveMore: boolean;
}

/** Nothing if the copy cannot be read. Throws a sentence if one of its lists cannot be fetched. */
export async function liveSite(
  address: string,
  puzzles: Puzzle[],
  fetch: Fetch,
  strings: Sentences,
): Promise<LiveSite | undefined> {
  const { bytes } = await fetch(`${address}site.json`);
  if (!bytes) return undefined;
  const { puzzle } = readSettings(strFromU8(bytes), address, (fault) => {
    throw new Error(strings.site.badSettings(fault));
  });

  const index = await fetch(address + LIST_INDEX);
  const indexed = [parse(index.bytes)].flat();
  const homeList = webAddress(new URLSearchParams(puzzle).get('words-src') ?? '', address) ?? [];
  const placed = onlineSources(puzzles)
    .concat(homeList)
    .filter(({ href }) => href.startsWith(address))
    .map(({ origin, pathname }) => (origin + pathname).slice(address.length));
  const lists: Files = {};
  for (const path of new Set([...indexed, ...placed].filter(isInside))) {
    const list = await fetch(address + path);
    if (list.bytes) lists[path] = list.bytes;
    else if (list.status !== 404) throw new Error(strings.site.missing(address + path));
  }
  const settings = parse(bytes) as Partial<SiteSettings>;
  return { settings, lists, mayHaveMore: !index.bytes && index.status !== 404 };
}

function onlineSources(puzzles: Puzzle[]): URL[] {
  return puzzles
    .filter(({ fields }) => sourceOf(fields) === 'words-src')
    .flatMap(({ fields }) => webAddress(sourceAddress(fields) ?? '') ?? []);
}

export const hasOwnList = ({ fields, list }: Puzzle): boolean =>
  sourceOf(fields) === 'words' && filledRows(list).length > 0;

export const isSound = ({ list }: Puzzle): boolean => !countFaults(list);

function listFile({ fields, list }: Puzzle): Uint8Array {
  const text = toSavedFile(list, savedSettings(fields));
  return strToU8(fields.veiled ? veil(text) : text);
}

/** The first puzzle is the one on show, and its community service comes before any other's. */
function settingsFor(puzzles: Puzzle[], live: Partial<SiteSettings> = {}): SiteSettings {
  const [current] = puzzles;
  const ownOrigin = webAddress(folderOf(current.fields.address) ?? '')?.origin;
  const named = onlineSources(puzzles).map(({ origin }) => origin);
  const origins = [live.origins ?? [], named.filter((origin) => origin !== ownOrigin)].flat();
  const typed = webAddress(current.fields.tally.trim())?.href.replace(/\/$/, '');
  return { ...live, tally: typed ?? live.tally ?? '', origins: [...new Set(origins)] };
}

/** A list with a fault is left out, so the copy that is online, if there is one, stays. */
export function siteZip(release: Files, puzzles: Puzzle[], live?: LiveSite): Uint8Array {
  const lists = { ...live?.lists };
  for (const puzzle of puzzles.filter(hasOwnList).filter(isSound)) {
    lists[listPath(puzzle.fields)] = listFile(puzzle);
  }
  const files: Files = {};
  for (const [path, bytes] of Object.entries(lists)) files[decodeURIComponent(path)] = bytes;
  return zipSync({
    ...files,
    ...release,
    [LIST_INDEX]: json(Object.keys(lists)),
    'site.json': json(settingsFor(puzzles, live?.settings)),
  });
}
