// How a frame hands its history to the game's own tab: as a backup code in the address's fragment,
// which is never sent to a server.

const PREFIX = '#five-history=';

/** The code goes before any fragment that the address already has. */
export function withHistory(address: string, code: string): string {
  const url = new URL(address);
  const rest = url.hash ? `&${url.hash.slice(1)}` : '';
  url.hash = PREFIX + code + rest;
  return url.href;
}

/** Separates a fragment into the code that it carries, if any, and the rest. */
export function splitHistory(hash: string): { code?: string; rest: string } {
  if (!hash.startsWith(PREFIX)) return { rest: hash };
  const [code, ...others] = hash.slice(PREFIX.length).split('&');
  return { code, rest: others.length ? `#${others.join('&')}` : '' };
}
