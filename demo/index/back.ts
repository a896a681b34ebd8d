// Makes Back close an open panel or the dialog, by adding a history entry while one is open.
import type { FiveLetters } from '../../src/elements/five-letters.js';

const isOnExtraEntry = (): boolean => history.state?.isForPanel === true;

export function closePanelsOnBack(): void {
  // In a frame, the history belongs to the page round it.
  if (parent !== window) return;
  const dialog = document.querySelector('dialog');
  let gameWithPanel: FiveLetters | undefined;
  let hasEntry = isOnExtraEntry();
  /** Set while the extra entry is dropped, since the entry before may have an older address. */
  let addressToKeep: string | undefined;

  function matchHistory(): void {
    if (addressToKeep) return;
    const isOpen = Boolean(gameWithPanel?.isConnected || dialog?.open);
    if (isOpen && !hasEntry) {
      history.pushState({ isForPanel: true }, '');
      hasEntry = true;
    } else if (!isOpen && hasEntry) {
      addressToKeep = location.href;
      history.back();
    }
  }

  addEventListener('popstate', () => {
    hasEntry = isOnExtraEntry();
    if (addressToKeep) {
      history.replaceState(history.state, '', addressToKeep);
      addressToKeep = undefined;
    } else {
      gameWithPanel?.closePanel();
      gameWithPanel = undefined;
      dialog?.close();
    }
    matchHistory();
  });

  addEventListener('fl-panel', (event) => {
    const { panel } = (event as CustomEvent<{ panel: string | null }>).detail;
    gameWithPanel = panel ? (event.target as FiveLetters) : undefined;
    // Whatever closed the panel may be about to change the address too.
    if (panel) matchHistory();
    else setTimeout(matchHistory);
  });
  // A game that was replaced, or a page that was reloaded, takes its panel with it.
  addEventListener('fl-ready', () => setTimeout(matchHistory));
  if (dialog) new MutationObserver(matchHistory).observe(dialog, { attributeFilter: ['open'] });
}
