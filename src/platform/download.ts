// Fetches a writer's word file, and stops reading at a limit. It is part of the extra for lists.
import type { ListSentences } from '../games/guess/list/en.js';
import { LoadError } from './load-error.js';
import { readUpTo } from './stream.js';

const PATIENCE = 20_000;

/** The last good copy of each file, so that practice and the archive outlive the network. */
const copies = new Map<string, Uint8Array>();

export async function download(
  address: string,
  limit: number,
  strings: ListSentences,
): Promise<Uint8Array> {
  let status: number | undefined;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
    if (response.ok)
      copies.set(address, response.body ? await readUpTo(response.body, limit) : new Uint8Array());
    else status = response.status;
  } catch {
    // Reported below, unless there is a copy.
  }
  const bytes = copies.get(address);
  if (!bytes) throw new LoadError(strings.unreadable(address.slice(0, 200), status));
  return bytes;
}
