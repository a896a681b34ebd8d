// The game itself: a status line, the grid, any aids, and the keyboard or the result.
import type { Aid } from '../../engine/view.js';
import type { ActiveGame } from '../active-game.js';
import type { OpenGame, SessionState } from '../session-state.js';
import type { Board, Button } from '../snapshot.js';
import { earlierButtons, homeButton, isAwayFromHome, unfinishedButtons } from './buttons.js';
import { resultOf } from './result.js';
import { clueAboveBoard } from './writer.js';

/** What `debug` shows. */
function secretOf({ puzzle, play }: ActiveGame): string | undefined {
  const { answer, dealt } = puzzle.game.report(play.board, play.save.draft, true).puzzle;
  return (answer ?? dealt)?.toUpperCase();
}

/** The ways out of a game that is under way, or into one that was left. */
function buttonsUnderGrid({ active }: OpenGame, state: SessionState): Button[] {
  const { strings } = state;
  const buttons = earlierButtons(active);
  const isOvertaken = active.puzzle.mode === 'daily' && active.isPast;
  if (isOvertaken && isAwayFromHome(active, state)) buttons.push(homeButton(strings));
  if (active.isUntouched) buttons.push(...unfinishedButtons(active));
  return buttons;
}

/** What follows the game's own last word: the clue, and what became of the streak. */
function remarksOnResult({ active, background }: OpenGame, { strings }: SessionState): string[] {
  const { streak = 0, endedStreak = 0 } = background.details ?? {};
  const remarks: string[] = [];
  if (active.play.save.clued) remarks.push(strings.withClue);
  if (streak > 1) remarks.push(strings.running(streak));
  if (endedStreak > 0) remarks.push(strings.streakEnded(endedStreak));
  return remarks;
}

export function boardOf(game: OpenGame, state: SessionState): Board {
  const { active, presses } = game;
  const { strings, settings, page } = state;
  const { view, isOver } = active;
  // While tiles turn, neither the keys nor the ending may give away what they are about to show.
  const revealed = presses.unrevealed[0]?.before ?? view;
  const { status, aside, aids = [] } = isOver ? revealed : view;
  const withQuestion = (aid: Aid): Aid =>
    aid.input === presses.confirming ? { ...aid, label: aid.confirm! } : aid;

  const board: Board = {
    status,
    clue: clueAboveBoard(game, state),
    grid: view.grid,
    keys: { ...view.keys, marks: revealed.keys.marks },
    keyboard: {
      layout: settings.layout ?? strings.layout,
      isEnterRight: settings.enterRight,
      hasBlankKey: settings.blankKey && !!view.keys.hasBlank,
    },
    isPlaying: !isOver,
    isBegun: !active.isUntouched,
    hasDraft: !!active.play.save.draft,
    secret: page.debug ? secretOf(active) : undefined,
    aids: [],
    buttons: [],
    reveals: presses.unrevealed.map(({ id, before, isWin }) => ({
      id,
      before: before.grid,
      isWin,
    })),
    presses: presses.count,
  };

  if (!isOver || presses.unrevealed.length) {
    return {
      ...board,
      aside,
      aids: aids.map(withQuestion),
      buttons: buttonsUnderGrid(game, state),
    };
  }
  const ending = [status, ...remarksOnResult(game, state)].join(' ');
  return { ...board, status: ending, result: resultOf(game, state) };
}
