// Who may use the service: the allow-list of sites, and the limit on how often one caller asks.
import { newestDay } from '../engine/calendar.js';
import { hash } from '../engine/random.js';
import type { Bindings } from './bindings.js';
import { Fault, quote } from './fault.js';

const ANY = '*';
/** What a browser sends for a `file:` page or a sandboxed frame. */
const OPAQUE = 'null';

function originOf(entry: string): string {
  if (entry === ANY || entry === OPAQUE) return entry;
  if (/^https?:\/\/[^*]+$/i.test(entry) && URL.canParse(entry)) return new URL(entry).origin;
  throw new Error(
    `${quote(entry)} is not an origin. Write one as https://blog.example, or * for any.`,
  );
}

/** Reads origins split by commas or spaces. A page's address stands for its origin. */
export const readOrigins = (list: string): string[] => (list.match(/[^\s,]+/g) ?? []).map(originOf);

export function checkOrigin({ headers, method }: Request, list = ''): void {
  const allowed = readOrigins(list);
  const origin = headers.get('Origin');
  // A browser leaves the header off a GET from the service's own site, but never off a POST.
  const isAllowed = origin === null ? method !== 'POST' : allowed.includes(origin);
  if (isAllowed || allowed.includes(ANY)) return;
  const wanted = "one that the service's ORIGINS setting lists";
  throw new Fault(403, `Origin must be ${wanted}, but is ${quote(origin ?? undefined)}.`);
}

/** An IPv4 address, or the first half of an IPv6 one, whose second half a household can choose. */
function networkOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((part) => part.match(/[^:]+/g) ?? []);
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/**
 * One of 65,536 buckets, dealt afresh each day. A whole hash could be undone by trying every IPv4
 * address, whereas tens of thousands of them share a bucket.
 */
export const bucketOf = (address: string, now: number): number => {
  const sum = hash(`${networkOf(address)} ${newestDay(now)}`);
  return (sum ^ (sum >>> 16)) & 0xffff;
};

export async function checkRate(
  { headers }: Request,
  limiter: Bindings['LIMITER'],
  now: number,
): Promise<void> {
  const outcome = await limiter?.limit({
    key: `${bucketOf(headers.get('CF-Connecting-IP') ?? '', now)}`,
  });
  if (outcome?.success === false)
    throw new Fault(429, 'Too many requests from this address: wait a minute.', {
      'Retry-After': '60',
    });
}
