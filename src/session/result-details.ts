// What there is to read under one finished board. It is worked out in slices, after the result.
import type { Note } from '../engine/view.js';
import type { ActiveGame } from './active-game.js';

export class ResultDetails {
  readonly board: unknown;
  notes: Note[] = [];
  /** The run of wins that this one is part of. */
  streak = 0;
  /** Counts the writings of the notes, so that an outdated one stops. */
  #writing = 0;

  constructor(
    private readonly active: ActiveGame,
    private readonly onChange: () => void,
  ) {
    this.board = active.play.board;
  }

  /** Writes the notes, or writes them again because a definition may have arrived. */
  async writeNotes(): Promise<void> {
    const { puzzle, play, services } = this.active;
    const { game, mode, day, today } = puzzle;
    const writing = ++this.#writing;
    const hasYesterday = mode === 'daily' && day >= 1 && day <= today();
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
    if (active.puzzle.mode !== 'daily' || active.result === null) return;
    await active.readHistory();
    this.streak = active.stats.streak;
    this.onChange();
  }

  stop(): void {
    this.#writing++;
  }
}
