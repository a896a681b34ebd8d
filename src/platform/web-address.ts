// Checks the addresses that attributes and lists give.

/** An address in full, if the text is an http or https one, or a path on the page's own site. */
export function webAddress(text: string): string | undefined {
  const address = text.trim();
  if (!/^(https?:|\.{0,2}\/)/i.test(address)) return undefined;
  try {
    const url = new URL(address, document.baseURI);
    return /^https?:/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}
