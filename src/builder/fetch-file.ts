// Fetches a file afresh, within a limit of time and of size.
import { readUpTo } from '../platform/stream.js';
import { withinTime } from '../platform/timeout.js';

const PATIENCE = 30_000;
const LARGEST_FILE = 20_000_000;

export interface Fetched {
  /** Nothing if the request failed. A file over the limit is cut just past it. */
  bytes?: Uint8Array;
  /** Nothing if the host gave no answer that this page may read. */
  status?: number;
}

export type Fetch = (address: string, limit?: number) => Promise<Fetched>;

export function fetchFile(address: string, limit = LARGEST_FILE): Promise<Fetched> {
  async function ask(signal: AbortSignal): Promise<Fetched> {
    const response = await fetch(address, { cache: 'no-cache', signal });
    const { ok, status, body } = response;
    // Some hosts answer for any missing file with their home page.
    const isPage = response.headers.get('content-type')?.startsWith('text/html');
    if (!ok) return { status };
    if (isPage && /\.(json|js|css|zip|png)(\?|$)/.test(address)) return { status: 404 };
    return { status, bytes: body ? await readUpTo(body, limit) : new Uint8Array() };
  }
  return withinTime(PATIENCE, ask).catch(() => ({}));
}
