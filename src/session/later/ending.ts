// Works out, in slices, what to read under a finished game.
import type { Note } from '../../engine/view.js';
import type { ActiveGame } from '../active-game.js';
import { readHistory, updateEnding } from '../ending.js';
import { currentStats, streakBefore } from '../record.js';
import type { SessionStore } from '../session-store.js';
import type { Ending } from '../state.js';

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

export function writeEnding(session: SessionStore): void {
  const { active } = session.state;
  if (!active?.isOver) return;
  updateEnding(session, active.play.board, { summary: summaryOf(active) });
  void writeNotes(session);
  void countStreak(session);
}
