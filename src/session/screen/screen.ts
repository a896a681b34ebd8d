// Works out the snapshot of a session's state. Nothing in this folder changes or starts anything.
import { ENGLISH } from '../../languages/letters.js';
import { interfaceLangOf, puzzleOptions } from '../options.js';
import type { Panel, Snapshot } from '../snapshot.js';
import { isPlaying, type SessionState } from '../state.js';
import { boardOf } from './board.js';
import { isAwayFromHome } from './buttons.js';
import { mastheadOf } from './masthead.js';
import { hasItsStrings, standbyOf } from './standby.js';

/** What is amiss without stopping the game, less what the player has dismissed. */
function noticesOf({ slips, cannotSave, dismissedNotices, strings }: SessionState): string[] {
  const notices = slips.map((name) => strings.faults.ignored({ name }));
  if (cannotSave) notices.push(strings.unsaved);
  return notices.filter((notice) => !dismissedNotices.includes(notice));
}

function panelOf(state: SessionState): Panel | undefined {
  const { panel, later } = state;
  if (!panel || !isPlaying(state)) return undefined;
  return later?.session.withMenus(panel, state) ?? panel;
}

export function snapshotOf(state: SessionState): Snapshot {
  const { active, page, settings } = state;
  const hasBoard = isPlaying(state) && !state.active.puzzle.upcoming;
  return {
    opening: state.opening,
    leftChallenge: state.place.challenge === '' ? puzzleOptions(page).challenge : undefined,
    saveKey: hasBoard && !isAwayFromHome(state) ? state.active.puzzle.key() : undefined,
    lang: active || hasItsStrings(state) ? state.stringsLang : interfaceLangOf(state.options),
    alphabet: active?.puzzle.alphabet ?? ENGLISH,
    strings: state.strings,
    theme: settings.theme ?? page.theme ?? 'auto',
    contrast: settings.contrast,
    masthead: mastheadOf(state),
    notices: active ? noticesOf(state) : [],
    flash: state.flash,
    announcement: state.announcement,
    board: hasBoard ? boardOf(state) : undefined,
    standby: hasBoard ? undefined : standbyOf(state),
    panel: panelOf(state),
  };
}
