// Fetches a writer's word file, and stops reading at a limit. It is part of the extra for lists.
import type { ListSentences } from '../lists/en.js';
import { LoadError } from './load-error.js';
import { readUpTo } from './stream.js';
import { timeoutSignal } from './timeout.js';

const PATIENCE = 20_000;
const LONGEST_QUOTED_ADDRESS = 200;

/** The last good copy of each file, so that practice and the archive outlive the network. */
const copies = new Map<string, Uint8Array>();

export async function download(
  address: string,
  limit: number,
  strings: ListSentences,
): Promise<Uint8Array> {
  let errorStatus: number | undefined;
  try {
    const { ok, body, status } = await fetch(address, { signal: timeoutSignal(PATIENCE) });
    if (ok) copies.set(address, body ? await readUpTo(body, limit) : new Uint8Array());
    else errorStatus = status;
  } catch {
    // Reported below, unless there is a copy.
  }
  const bytes = copies.get(address);
  if (bytes) return bytes;
  throw new LoadError(strings.unreadable(address.slice(0, LONGEST_QUOTED_ADDRESS), errorStatus));
}
