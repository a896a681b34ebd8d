// A sandboxed frame, or a page opened from disk, has no origin, so it may be refused every module. It can still run a classic script.
import { find, make } from './dom.js';
import { pageLanguage } from './language.js';
import { scriptAddress } from './script-address.js';
import { COMMON, notify } from './stage.js';

/** Must run before the module's turn comes, so the page's script stands first. */
export function fallBackToClassic(): void {
  const module = find('script[data-classic]');
  const giveUp = (): void => notify([COMMON[pageLanguage()].noModule]);
  module.addEventListener('error', () => {
    if (origin !== 'null' && location.protocol !== 'file:') giveUp();
    else
      document.head.append(
        make('script', { src: scriptAddress(module.dataset.classic!), onerror: giveUp }),
      );
  });
}
