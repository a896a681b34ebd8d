// The game itself: a status line, the grid, any aids, and the keyboard or the result.
import type { Aid } from '../../engine/view.js';
import { capitals, keyboardRows } from '../../languages/letters.js';
import type { ActiveGame } from '../active-game.js';
import { isChosen } from '../place.js';
import type { Board, Button, Pending, Result } from '../snapshot.js';
import type { PlayingState } from '../state.js';
import {
  homeButton,
  isAwayFromHome,
  offeredButtons,
  retryButton,
  unfinishedButtons,
} from './buttons.js';
import { clueAboveBoard } from './writer.js';

/** What `debug` shows. */
function secretOf({ puzzle, play }: ActiveGame): string {
  const { answer, dealt } = puzzle.game.report(play.board, play.save.draft, true).puzzle;
  return capitals(answer ?? dealt ?? '', puzzle.lang);
}

/** The way out of a game that the player has chosen, or that a new day has overtaken. */
function wayBackOf(state: PlayingState): Button | undefined {
  const { active, place } = state;
  const isOvertaken = active.puzzle.mode === 'daily' && active.isPast;
  return (isChosen(place) || isOvertaken) && isAwayFromHome(state) ? homeButton(state) : undefined;
}

function resultOrPending(state: PlayingState): Result | Pending {
  const { ending, later, options } = state;
  if (!ending?.failure) return later?.session.resultOf(state) ?? { kind: 'loading' };
  const retry = retryButton(options, { type: 'retry-result' });
  return { kind: 'error', message: ending.failure, retry };
}

export function boardOf(state: PlayingState): Board {
  const { active, unrevealed, confirming, strings, settings, page } = state;
  const { view, isOver, isUntouched, puzzle, play } = active;
  // While tiles turn, neither the keys nor the ending may give away what they are about to show.
  const revealed = unrevealed[0]?.before ?? view;
  const { status, aside, aids = [] } = isOver ? revealed : view;
  const withQuestion = (aid: Aid): Aid =>
    aid.input === confirming ? { ...aid, label: aid.confirm! } : aid;

  const board: Board = {
    status,
    clue: clueAboveBoard(state),
    example: state.isFirstVisit && !play.save.moves.length ? puzzle.game.example : undefined,
    grid: view.grid,
    keys: { ...view.keys, marks: revealed.keys.marks },
    keyboard: {
      rows: keyboardRows(puzzle.alphabet, settings.layout),
      isEnterRight: settings.enterRight,
      hasBlankKey: settings.blankKey && !!view.keys.hasBlank,
    },
    isPlaying: !isOver,
    isBegun: !isUntouched,
    hasDraft: !!play.save.draft,
    secret: (page.debug && secretOf(active)) || undefined,
    aids: [],
    buttons: [],
    reveals: unrevealed.map(({ id, before, isWin }) => ({ id, before: before.grid, isWin })),
    presses: state.presses,
  };

  if (!isOver || unrevealed.length) {
    const buttons = [
      ...offeredButtons(state, 'board'),
      ...(isUntouched ? unfinishedButtons(state) : []),
    ];
    return { ...board, aside, aids: aids.map(withQuestion), buttons, wayBack: wayBackOf(state) };
  }
  const ending = play.save.clued ? `${status} ${strings.withClue}` : status;
  return { ...board, status: ending, result: resultOrPending(state) };
}
