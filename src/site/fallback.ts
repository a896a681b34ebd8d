// A sandboxed frame, or a page opened from disk, has no origin, so it may be refused every module.
// It can still run a classic script.
import { find, make } from './dom.js';
import { pageLanguage } from './language.js';
import { scriptAddress } from './script-address.js';
import { COMMON, notify } from './stage.js';

/** Must be called before the module fails, which is why a page's own script comes first. */
export function fallBackToClassic(): void {
  const module = find('script[data-classic]');
  const giveUp = (): void => notify([COMMON[pageLanguage()].noModule]);
  module.addEventListener('error', () => {
    const hasOrigin = origin !== 'null' && location.protocol !== 'file:';
    if (hasOrigin) return giveUp();
    const src = scriptAddress(module.dataset.classic!);
    document.head.append(make('script', { src, onerror: giveUp }));
  });
}
