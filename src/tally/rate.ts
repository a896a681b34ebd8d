// Limits how often one caller may ask, without giving the limiter an address.
import { newestDay } from '../engine/calendar.js';
import { hash } from '../engine/random.js';
import type { Bindings } from './bindings.js';
import { Fault } from './fault.js';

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
