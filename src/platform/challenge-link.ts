// The challenge in the page's own address.

/** Takes a challenge out of the address, so that a reload does not bring it back. */
export function removeChallengeFromAddress(code: string): void {
  const url = new URL(location.href);
  if (url.hash.includes('five-challenge=')) url.hash = '';
  if (url.searchParams.get('challenge')?.startsWith(code)) url.searchParams.delete('challenge');
  if (url.href === location.href) return;
  try {
    history.replaceState(history.state, '', url);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
