// What takes the keyboard's place when a game is over.
import type { OpenGame, SessionState } from '../session-state.js';
import type { Button, Countdown, Result } from '../snapshot.js';
import {
  earlierButtons,
  homeButton,
  isAwayFromHome,
  panelButton,
  practiceButton,
  unfinishedButtons,
} from './buttons.js';
import { clueInResult, isPagesOwn, rewardOf } from './writer.js';

/** The way on from a finished puzzle of the list that is being played. */
function onwardButtons({ active, background }: OpenGame): Button[] {
  const { game, mode, manifest } = active.puzzle;
  const { strings } = active.services;
  if (manifest.scale.forPoints || mode === 'practice') {
    return [{ label: strings.again, command: { type: 'play-again' } }, ...earlierButtons(active)];
  }
  if (game.issues?.isSequence && !background.details?.summary) {
    return [{ label: strings.nextWord, command: { type: 'choose', choice: {} }, isMain: true }];
  }
  return mode === 'daily' && !active.isPast ? [practiceButton(strings)] : [];
}

function buttonsOf(open: OpenGame, state: SessionState): Button[] {
  const { active, background } = open;
  const { strings, extras } = active.services;
  const { board, save } = active.play;
  const onward = onwardButtons(open);
  const command = { type: 'share', shared: background.details?.summary?.shared } as const;
  const isMain = !onward.some((button) => button.isMain);
  const buttons: Button[] = [{ label: strings.share, command, isMain }];
  if (extras.present && active.puzzle.game.review?.(board, save)) {
    buttons.push(panelButton(strings, 'review'));
  }
  buttons.push(...onward, ...unfinishedButtons(active));
  if (isAwayFromHome(active, state)) buttons.push(homeButton(strings));
  return buttons;
}

function countdownOf({ active, background }: OpenGame): Countdown | undefined {
  const { mode, game, next, issue } = active.puzzle;
  const isCurrent = mode === 'daily' && active.isDated && !active.isPast;
  const isLastIssue = !!game.issues && issue === game.issues.all.at(-1)!.number;
  if (!isCurrent || isLastIssue || !active.services.store.lasting) return undefined;
  return { label: next, until: background.nextPuzzleAt };
}

export function resultOf(game: OpenGame, state: SessionState): Result {
  const { details, communityNotes } = game.background;
  const notes = details?.notes ?? [];
  const summary = details?.summary ? [details.summary.note] : [];
  const outcome = game.active.result === null ? 'lost' : 'won';
  const reward = rewardOf(game, state);
  return {
    lead: [...notes.slice(0, 1), ...summary],
    clue: clueInResult(game, state),
    reward,
    slot: isPagesOwn(game, state) ? outcome : undefined,
    buttons: buttonsOf(game, state),
    // Behind a panel, a countdown would tick unseen.
    countdown: state.panel ? undefined : countdownOf(game),
    more: [...communityNotes, ...notes.slice(1)],
    isLong: notes.length + summary.length > 1 || !!reward,
  };
}
