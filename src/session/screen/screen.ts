// Works out the snapshot of a session's state. Nothing in this folder changes or starts anything.
import { langOf, puzzleOptions } from '../options.js';
import type { SessionState } from '../session-state.js';
import type { Snapshot } from '../snapshot.js';
import { boardOf } from './board.js';
import { mastheadOf } from './masthead.js';
import { panelOf } from './panel.js';
import { standbyOf } from './standby.js';

export function snapshotOf(state: SessionState): Snapshot {
  const { game, page, settings, strings, messages } = state;
  const hasBoard = game && !game.active.puzzle.upcoming;
  return {
    opening: state.opening,
    leftChallenge: state.place.challenge === '' ? puzzleOptions(page).challenge : undefined,
    lang: langOf(state.options),
    strings,
    theme: settings.theme ?? page.theme ?? 'auto',
    contrast: settings.contrast,
    masthead: mastheadOf(state),
    notices: game ? messages.notices(page, strings) : [],
    flash: messages.flashed,
    announcement: messages.announced,
    board: hasBoard ? boardOf(game, state) : undefined,
    standby: hasBoard ? undefined : standbyOf(state),
    panel: panelOf(state),
  };
}
