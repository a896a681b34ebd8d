// The allow-list of sites that may use the service.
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
