// The session's share of the extra `later`: what panels and results hold, and sharing.
import { countStreak, writeEnding, writeNotes } from './ending.js';
import { withMenus } from './menus.js';
import { fillPanel, refreshedPanel } from './panels.js';
import { resultOf } from './result.js';
import { shareResult, shareText } from './sharing.js';

export const session = {
  countStreak,
  fillPanel,
  refreshedPanel,
  resultOf,
  shareResult,
  shareText,
  withMenus,
  writeEnding,
  writeNotes,
};

/** The elements add their own share, which draws all this. */
export interface Later {
  session: typeof session;
}

declare module '../../engine/extras.js' {
  interface Extras {
    later: Later;
  }
}
