// Checks the addresses that attributes and lists give.
import { webAddress } from '../links/parameters.js';

/** An address in full, if the text is an http or https one, or a path on the page's own site. */
export function fullAddress(text: string): string | undefined {
  const address = text.trim();
  if (!/^(https?:|\.{0,2}\/)/i.test(address)) return undefined;
  return webAddress(address, document.baseURI)?.href;
}
