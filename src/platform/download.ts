// Fetches a writer's word file, and stops reading at a limit. It is part of the extra for lists.
import { LoadError } from '../engine/extras.js';
import { readUpTo } from './stream.js';
import { withinTime } from './timeout.js';

const PATIENCE = 20_000;
const LONGEST_QUOTED_ADDRESS = 200;
const GONE = [403, 404, 410];

/** The last good copy of each file, so that practice and the archive outlive the network. */
const copies = new Map<string, Uint8Array>();

/** Reads at most `limit` bytes, and one more if there are more. Its error is for the writer. */
export async function download(address: string, limit: number): Promise<Uint8Array> {
  let errorStatus = 0;
  async function ask(signal: AbortSignal): Promise<void> {
    const { ok, body, status } = await fetch(address, { signal, referrerPolicy: 'strict-origin' });
    if (ok) copies.set(address, body ? await readUpTo(body, limit) : new Uint8Array());
    else errorStatus = status;
  }
  // A failure is reported below, unless there is a copy.
  await withinTime(PATIENCE, ask).catch(() => {});
  const bytes = copies.get(address);
  if (bytes) return bytes;
  const cause = errorStatus ? `error ${errorStatus}` : 'no answer that this page may read';
  const message = `${address.slice(0, LONGEST_QUOTED_ADDRESS)} could not be loaded: ${cause}.`;
  throw Object.assign(new LoadError(message), { isMissing: GONE.includes(errorStatus) });
}
