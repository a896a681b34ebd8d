// Asks for a game's own files along with the module, which would ask only once it had arrived.
import type { Attributes } from '../attributes.js';
import { preload, asProperties } from '../platform/preload.js';
import { firstExtras } from '../session/options.js';

export function preloadExtras(attributes: Attributes): void {
  const hasModule = document.querySelector('script[data-classic]');
  // A page with no origin may be refused every module.
  const mayBeRefused = origin === 'null' || location.protocol === 'file:';
  if (!hasModule || mayBeRefused || customElements.get('five-letters')) return;
  preload(firstExtras(asProperties(attributes)), document.baseURI);
}
