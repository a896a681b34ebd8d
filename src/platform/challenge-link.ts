// A challenge in a page's address: putting it there, finding it again and taking it out.

/** It belongs after the `#`, but a mail program may escape that, even twice, or move it. */
const CHALLENGE = /(?:[#?&]|%(?:25)?(?:23|3F))five-challenge(?:=|%(?:25)?3D)([^&#]*)/i;
const CUT_IN_NAME = /(?:[#?]|%23)(five-c[a-z]*)$/;
const DAMAGED = '-';

/** A hash router keeps its route, and takes what follows a `?` for the route's query. */
export const withChallenge = (page: string, code: string): string =>
  `${page.replace(/#(?!!?\/).*/, '')}${/#!?\//.test(page) ? '?' : '#'}five-challenge=${code}`;

/** A challenge's code, less whatever a chat or a mail program has added after it. */
export const challengeCode = (text: string): string => /^[a-z]{2}-[\da-z]+/.exec(text)?.[0] ?? text;

/** The code anywhere in an address. One that speaks of a challenge and has no code is damaged. */
export function challengeIn(address: string): string | undefined {
  const code = CHALLENGE.exec(address)?.[1];
  if (code !== undefined) return challengeCode(code) || DAMAGED;
  const name = CUT_IN_NAME.exec(address)?.[1];
  return name && 'five-challenge'.startsWith(name) ? DAMAGED : undefined;
}

/** Takes a challenge out of the address, so that a reload does not bring it back. */
export function removeChallengeFromAddress(code: string): void {
  const at = location.href.search(CHALLENGE);
  const url = new URL(at < 0 ? location.href.replace(CUT_IN_NAME, '') : location.href.slice(0, at));
  if (url.searchParams.get('challenge')?.startsWith(code)) url.searchParams.delete('challenge');
  if (url.href === location.href) return;
  try {
    history.replaceState(history.state, '', url);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
