// Gathers what there is to read once a game is over.
import type { Community } from '../../community/community.js';
import { isStandard } from '../../session/outbox.js';
import { inSlices } from '../../platform/slices.js';
import type { Note } from '../../engine/view.js';
import type { Widget } from '../widget.js';

export class Afterword {
  notes: Note[] = [];
  /** How everyone else did. */
  community: Note[] = [];
  streak = 0;
  /** The finished board that all of this is about. */
  #board?: unknown;
  #writing = 0;

  constructor(private readonly widget: Widget) {}

  /** Starts over when the finished board is another one, or there is none. */
  follow(): void {
    const { sitting, errands } = this.widget;
    const board = sitting?.result === undefined ? undefined : sitting.play.board;
    if (board === this.#board) return;
    this.#board = board;
    this.notes = [];
    this.community = [];
    this.streak = 0;
    void this.write();
    void this.count();
    void errands.run();
  }

  async write(): Promise<void> {
    const { sitting, redraw } = this.widget;
    const writing = ++this.#writing;
    if (sitting?.result === undefined) return;
    const { game, mode, day, today } = sitting.puzzle;
    const { board, save } = sitting.play;
    const notes: Note[] = (this.notes = []);
    const add = (note?: Note): unknown => note && (notes.push(note), redraw());
    await inSlices(
      game.afterword(
        board,
        save,
        mode === 'daily' && day >= 1 && day <= today() ? day - 1 : undefined,
      ),
      add,
      () => writing === this.#writing,
    );
  }

  async count(): Promise<void> {
    if (!this.#board) return;
    await this.widget.errands.readHistory();
    const { sitting, redraw } = this.widget;
    this.streak =
      sitting?.puzzle.mode === 'daily' && typeof sitting.result === 'number'
        ? sitting.stats.streak
        : 0;
    redraw();
  }

  async compare(): Promise<void> {
    const { sitting, errands, load, redraw } = this.widget;
    const { tally } = errands;
    if (sitting?.result === undefined || !tally || !isStandard(sitting)) return;
    const { board } = sitting.play;
    const notes = await (await load<Community>('community')).notes(sitting, tally);
    if (board === this.#board) this.community = notes;
    redraw();
  }
}
