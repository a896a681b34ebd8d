// What there is to read under one finished board. It is worked out in slices, after the result.
import type { Summary } from '../engine/game.js';
import type { Note } from '../engine/view.js';
import type { ActiveGame } from './active-game.js';
import { streakBefore } from './record.js';

export class ResultDetails {
  readonly board: unknown;
  notes: Note[] = [];
  /** The run of wins that this one is part of. */
  streak = 0;
  /** The run of wins that this loss has ended. */
  endedStreak = 0;
  summary?: Summary;
  /** Counts the writings of the notes, so that an outdated one stops. */
  #writing = 0;

  constructor(
    private readonly active: ActiveGame,
    private readonly onChange: () => void,
  ) {
    this.board = active.play.board;
    this.summary = this.#summaryOfList();
  }

  /** Writes the notes, or writes them again because a definition may have arrived. */
  async writeNotes(): Promise<void> {
    const { puzzle, play, services } = this.active;
    const { game, mode, day, today } = puzzle;
    const writing = ++this.#writing;
    const isTodays = mode === 'daily' && day >= 1 && day <= today();
    // Yesterday's solution would spoil a game that the player can still finish.
    const hasYesterday = isTodays && this.active.dayLeftUnfinished === undefined;
    const written: Note[] = [];
    const add = (note?: Note): void => {
      if (!note) return;
      written.push(note);
      this.notes = [...written, ...this.notes.slice(written.length)];
      this.onChange();
    };
    await services.platform.clock.inSlices(
      game.resultNotes(this.board, play.save, hasYesterday ? day - 1 : undefined),
      add,
      () => writing === this.#writing,
    );
  }

  async countStreak(): Promise<void> {
    const { active } = this;
    if (active.puzzle.mode !== 'daily' || active.play.save.when === 'late') return;
    await active.readHistory();
    if (active.result === null) {
      this.endedStreak = streakBefore(active.puzzle, active.historyCache.history);
    } else {
      this.streak = active.stats.streak;
    }
    this.summary = this.#summaryOfList();
    this.onChange();
  }

  #summaryOfList(): Summary | undefined {
    const { puzzle, isCounted, historyCache } = this.active;
    return isCounted ? puzzle.game.summary?.(historyCache.history) : undefined;
  }

  stop(): void {
    this.#writing++;
  }
}
