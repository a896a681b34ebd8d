// Puts a game on the screen and, once it is over, works out in slices what to read under it.
import type { Note } from '../engine/view.js';
import type { ActiveGame } from './active-game.js';
import { currentStats, streakBefore } from './record.js';
import type { Change, SessionStore } from './session-store.js';
import type { Ending } from './state.js';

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

/** Writes the notes, or writes them again because a definition may have arrived. */
export async function writeNotes(session: SessionStore): Promise<void> {
  const { active, ending, unfinishedDay } = session.state;
  if (!active || !ending) return;
  const { game, mode, day, today } = active.puzzle;
  const { board, save } = active.play;
  // Yesterday's solution would spoil a game that the player can still finish.
  const hasYesterday =
    mode === 'daily' && day >= 1 && day <= today() && unfinishedDay === undefined;
  let place = 0;
  function add(note?: Note): void {
    if (!note) return;
    const notes = [...(session.state.ending?.notes ?? [])];
    notes[place++] = note;
    updateEnding(session, board, { notes });
  }
  const steps = game.resultNotes(board, save, hasYesterday ? day - 1 : undefined);
  await session.platform.clock.inSlices(steps, add, () => session.state.ending?.board === board);
}

function recordOf({ puzzle, result, services: { strings } }: ActiveGame): string[] {
  const stats = currentStats(puzzle);
  const lines: string[] = [];
  // An issue that was won before its word was corrected stays won.
  const ended = result === null && !stats.streak ? streakBefore(puzzle) : 0;
  if (ended) lines.push(strings.streakEnded({ streak: ended }));
  if (result !== null && stats.streak) lines.push(strings.running(stats));
  if (puzzle.issue !== undefined) lines.push(strings.solved(stats));
  return lines;
}

function summaryOf({ puzzle, isCounted }: ActiveGame): Ending['summary'] {
  const { writer } = puzzle;
  return isCounted ? writer?.list?.summary(writer.history.saves) : undefined;
}

export async function countStreak(session: SessionStore): Promise<void> {
  const { active } = session.state;
  if (!active?.isOver) return;
  const { puzzle, play } = active;
  const isOnTime = puzzle.mode === 'daily' && play.save.when !== 'late';
  if (puzzle.issue === undefined && !isOnTime) return;
  await readHistory(active);
  updateEnding(session, play.board, { record: recordOf(active), summary: summaryOf(active) });
}

/** Shows the game as it now stands, along with any other change. */
export function showGame(session: SessionStore, active: ActiveGame, change: Change = {}): void {
  const { state } = session;
  const { board } = active.play;
  const isNewlyOver = active.isOver && state.ending?.board !== board;
  const newEnding = (): Ending => ({
    board,
    notes: [],
    record: [],
    comparison: [],
    summary: summaryOf(active),
  });
  const oldEnding = active.isOver ? state.ending : undefined;
  session.update({ ...change, active, ending: isNewlyOver ? newEnding() : oldEnding });
  if (!isNewlyOver) return;
  void writeNotes(session);
  void countStreak(session);
}
