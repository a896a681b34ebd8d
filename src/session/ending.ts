// Puts a game on the screen and, once it is over, has the extra `later` write what stands under it.
import type { ActiveGame } from './active-game.js';
import type { Change, SessionStore } from './session-store.js';
import type { Ending } from './state.js';
import { withLater } from './with-later.js';

/** Changes the ending of a board, if that board is still the one on the screen. */
export function updateEnding(session: SessionStore, board: unknown, change: Partial<Ending>): void {
  const { ending } = session.state;
  if (ending && ending.board === board) session.update({ ending: { ...ending, ...change } });
}

/** Reads the history in tasks of its own, so that nothing has to wait for years of saves. */
export async function readHistory({ puzzle, services }: ActiveGame): Promise<void> {
  await services.platform.clock.pause();
  await services.platform.clock.inSlices(puzzle.history.catchUp());
}

/** Fills in the ending of the finished game, or else says why it cannot. */
export async function showEnding(session: SessionStore): Promise<void> {
  const { active } = session.state;
  if (!active) return;
  const { board } = active.play;
  updateEnding(session, board, { failure: undefined });
  try {
    await withLater(session, active, (later) => later.writeEnding(session));
  } catch (error) {
    updateEnding(session, board, { failure: (error as Error).message });
  }
}

/** Shows the game as it now stands, along with any other change. */
export function showGame(session: SessionStore, active: ActiveGame, change: Change = {}): void {
  const { state } = session;
  const { board } = active.play;
  const isNewlyOver = active.isOver && state.ending?.board !== board;
  const newEnding: Ending = { board, notes: [], record: [], comparison: [] };
  const oldEnding = active.isOver ? state.ending : undefined;
  session.update({ ...change, active, ending: isNewlyOver ? newEnding : oldEnding });
  if (isNewlyOver) void showEnding(session);
}
