// The game itself: a status line, the grid, any aids, and the keyboard or the result.
import type { Aid } from '../../engine/view.js';
import type { ActiveGame } from '../active-game.js';
import type { OpenGame, SessionState } from '../session-state.js';
import type { Board } from '../snapshot.js';
import { todayButton } from './buttons.js';
import { resultOf } from './result.js';

/** What `debug` shows. */
function secretOf({ puzzle, play }: ActiveGame): string | undefined {
  const { answer, dealt } = puzzle.game.report(play.board, play.save.draft, true).puzzle;
  return (answer ?? dealt)?.toUpperCase();
}

export function boardOf(game: OpenGame, state: SessionState): Board {
  const { active, presses, background } = game;
  const { strings, settings, page } = state;
  const { view, isOver } = active;
  // While tiles turn, neither the keys nor the ending may give away what they are about to show.
  const revealed = presses.unrevealed[0]?.before ?? view;
  const { status, aside, aids = [] } = isOver ? revealed : view;
  const withQuestion = (aid: Aid): Aid =>
    aid.input === presses.confirming ? { ...aid, label: aid.confirm! } : aid;

  const board: Board = {
    status,
    grid: view.grid,
    keys: { ...view.keys, marks: revealed.keys.marks },
    layout: settings.layout ?? strings.layout,
    isPlaying: !isOver,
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
    const isOvertaken = active.puzzle.mode === 'daily' && active.isPast;
    const buttons = isOvertaken ? [todayButton(strings)] : [];
    return { ...board, aside, aids: aids.map(withQuestion), buttons };
  }
  const streak = background.details?.streak ?? 0;
  return {
    ...board,
    status: streak > 1 ? `${status} ${strings.running(streak)}` : status,
    result: resultOf(game, state),
  };
}
