// site.json: what the host, and nobody who writes a link, decides.

export interface SiteSettings {
  /** The community service's address. */
  tally?: string;
  /** Other origins that `words-src` may name. `*.` before a host stands for any of its subdomains. */
  origins: string[];
}

export const NO_SETTINGS: SiteSettings = { origins: [] };

const PATIENCE = 8000;

/** An http or https address, or nothing for any other text. */
export function webAddress(text: string, base?: string): URL | undefined {
  try {
    const url = new URL(text, base);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The origin of an address, keeping a leading `*.`. It has only characters that are safe inside a security policy. */
function originOf(entry: unknown): string | undefined {
  if (typeof entry !== 'string') return undefined;
  const origin = webAddress(entry.replace('://*.', '://'))?.origin;
  if (!origin || !/^https?:\/\/[\w.:-]+$/.test(origin)) return undefined;
  return entry.includes('://*.') ? origin.replace('://', '://*.') : origin;
}

/** Keeps what is sound, and reports the rest. */
export function readSettings(
  text: string,
  base: string,
  report: (fault: string) => void,
): SiteSettings {
  let file: { tally?: unknown; origins?: unknown };
  try {
    file = JSON.parse(text) as typeof file;
    if (file?.constructor !== Object) throw new Error('it must be an object');
  } catch (error) {
    report(`site.json cannot be read: ${(error as Error).message}`);
    return NO_SETTINGS;
  }
  const { tally, origins, ...others } = file;
  for (const key of Object.keys(others))
    report(`site.json has "${key}", but its only settings are "tally" and "origins".`);
  const address =
    typeof tally === 'string' && /^(\/|https?:)/i.test(tally) ? webAddress(tally, base) : undefined;
  if (tally && !address)
    report('"tally" in site.json takes an address that starts with https://, http:// or /.');
  return {
    tally: address?.href.replace(/\/$/, ''),
    origins: [origins ?? []].flat().flatMap((entry) => {
      const origin = originOf(entry);
      if (!origin)
        report(
          `"origins" in site.json takes origins such as "https://example.com", not ${JSON.stringify(entry)}.`,
        );
      return origin ?? [];
    }),
  };
}

/** A file that is absent or out of reach means no settings. */
export async function loadSettings(): Promise<SiteSettings> {
  if (!webAddress(location.href)) return NO_SETTINGS;
  try {
    const response = await fetch('site.json', { signal: AbortSignal.timeout(PATIENCE) });
    return response.ok
      ? readSettings(await response.text(), location.href, console.error)
      : NO_SETTINGS;
  } catch {
    return NO_SETTINGS;
  }
}

export const isAmong = ({ origin }: URL, origins: string[]): boolean =>
  origins.some((named) => {
    const [scheme, domain] = named.split('*');
    return domain ? origin.startsWith(scheme) && origin.endsWith(domain) : origin === named;
  });
