// site.json: what the host, and nobody who writes a link, decides.
import { webAddress } from '../links/parameters.js';
import { withinTime } from '../platform/timeout.js';

export interface SiteSettings {
  /** The community service's address. */
  tally?: string;
  /** Other origins that a link's lists may come from. `*.` before a host means any subdomain. */
  origins: string[];
  /** The parameters of the puzzle that the pages show when their address chooses none. */
  puzzle?: string;
}

export const NO_SETTINGS: SiteSettings = { origins: [] };

const PATIENCE = 8000;
/** How hosts say that there is no such file. */
export const ABSENT = [403, 404, 410];

/** The origin of an address, with any leading `*.`, if it is safe inside a security policy. */
function originOf(entry: unknown): string | undefined {
  if (typeof entry !== 'string') return undefined;
  const origin = webAddress(entry.replace('://*.', '://'))?.origin;
  if (!origin || !/^https?:\/\/[\w.:-]+$/.test(origin)) return undefined;
  return entry.includes('://*.') ? origin.replace('://', '://*.') : origin;
}

type Report = (fault: string) => void;

function readTally(value: unknown, base: string, report: Report): string | undefined {
  if (!value) return undefined;
  const isAddress = typeof value === 'string' && /^(\/|https?:)/i.test(value);
  const address = isAddress ? webAddress(value, base) : undefined;
  if (address) return address.href.replace(/\/$/, '');
  report('"tally" in site.json takes an address that starts with https://, http:// or /.');
  return undefined;
}

function readOrigins(value: unknown, report: Report): string[] {
  return [value ?? []].flat().flatMap((entry) => {
    const origin = originOf(entry);
    if (origin) return origin;
    const given = JSON.stringify(entry);
    report(`"origins" in site.json takes origins such as "https://example.com", not ${given}.`);
    return [];
  });
}

/** Takes the parameters alone, or a whole link that has them. */
function readPuzzle(value: unknown, report: Report): string | undefined {
  if (!value) return undefined;
  if (typeof value === 'string' && value.includes('=')) return webAddress(value)?.search ?? value;
  report('"puzzle" in site.json takes a link or its parameters, such as "words-src=list.csv".');
  return undefined;
}

/** Keeps what is sound, and reports the rest. */
export function readSettings(text: string, base: string, report: Report): SiteSettings {
  let file: Record<string, unknown>;
  try {
    file = JSON.parse(text) as typeof file;
    if (file?.constructor !== Object) throw new Error('it must be an object');
  } catch (error) {
    report(`site.json cannot be read: ${(error as Error).message}`);
    return NO_SETTINGS;
  }
  const { tally, origins, puzzle, ...others } = file;
  for (const key of Object.keys(others)) {
    report(`site.json has "${key}", but its only settings are "tally", "origins" and "puzzle".`);
  }
  const settings = { tally: readTally(tally, base, report), origins: readOrigins(origins, report) };
  const query = readPuzzle(puzzle, report);
  return query ? { ...settings, puzzle: query } : settings;
}

/** Nothing if the file may name a puzzle that cannot be known: ours must not take its place. */
export async function settingsIn(response: Response): Promise<SiteSettings | undefined> {
  if (!response.ok) return ABSENT.includes(response.status) ? NO_SETTINGS : undefined;
  const text = await response.text();
  const settings = readSettings(text, location.href, console.error);
  return !settings.puzzle && /"puzzle"\s*:(?!\s*(""|null))/.test(text) ? undefined : settings;
}

/** The site's settings, or nothing if they are out of reach. */
export async function fetchSettings(): Promise<SiteSettings | undefined> {
  if (!webAddress(location.href)) return NO_SETTINGS;
  return withinTime(PATIENCE, async (signal) => {
    try {
      return await settingsIn(await fetch('site.json', { signal }));
    } catch {
      // A sandboxed frame is refused the file unless the host allows CORS, and plays all the same.
      return origin === 'null' && !signal.aborted ? NO_SETTINGS : undefined;
    }
  });
}

/** For pages that can do without. */
export const loadSettings = async (): Promise<SiteSettings> =>
  (await fetchSettings()) ?? NO_SETTINGS;

export const isAmong = ({ origin }: URL, origins: string[]): boolean =>
  origins.some((named) => {
    const [scheme, domain] = named.split('*');
    return domain ? origin.startsWith(scheme) && origin.endsWith(domain) : origin === named;
  });
