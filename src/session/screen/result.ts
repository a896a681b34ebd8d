// What takes the keyboard's place when a game is over.
import type { ActiveGame } from '../active-game.js';
import type { OpenGame, SessionState } from '../session-state.js';
import type { Button, Countdown, Result } from '../snapshot.js';
import { homeButton, panelButton, practiceButton, todayButton } from './buttons.js';

const isCurrent = ({ puzzle, isPast }: ActiveGame): boolean => puzzle.mode === 'daily' && !isPast;

function buttonsOf(active: ActiveGame): Button[] {
  const { game, mode, manifest } = active.puzzle;
  const { strings, extras } = active.services;
  const { board, save } = active.play;
  const buttons: Button[] = [{ label: strings.share, command: { type: 'share' }, isMain: true }];
  if (extras.present && game.review?.(board, save)) buttons.push(panelButton(strings, 'review'));
  if (manifest.scale.forPoints || mode === 'practice') {
    buttons.push({ label: strings.again, command: { type: 'play-again' } });
  } else if (isCurrent(active)) {
    buttons.push(practiceButton(strings));
  }
  if (mode !== 'daily') buttons.push(homeButton(strings));
  else if (active.isPast) buttons.push(todayButton(strings));
  return buttons;
}

function countdownOf({ active, background }: OpenGame): Countdown | undefined {
  if (!isCurrent(active) || !active.services.store.lasting) return undefined;
  return { label: active.puzzle.next, until: background.nextPuzzleAt };
}

export function resultOf(game: OpenGame, { panel }: SessionState): Result {
  const { active, background } = game;
  const notes = background.details?.notes ?? [];
  return {
    lead: notes.slice(0, 1),
    more: [...background.communityNotes, ...notes.slice(1)],
    isLong: notes.length > 1,
    buttons: buttonsOf(active),
    // Behind a panel, a countdown would tick unseen.
    countdown: panel ? undefined : countdownOf(game),
  };
}
