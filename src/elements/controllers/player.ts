// Passes presses to the puzzle, and tells the player and the page what came of them.
import { queueResult } from '../../session/outbox.js';
import type { ActiveGame } from '../../session/active-game.js';
import type { Input } from '../../engine/rulebook.js';
import type { Aid, View } from '../../engine/view.js';
import type { Widget } from '../widget.js';

export class Player {
  /** While tiles are turning, the view whose key marks and ending have been shown so far. */
  shown?: View;
  /** The aid that has asked to be pressed again. */
  confirming?: string;
  #reveal = 0;

  constructor(private readonly widget: Widget) {}

  reset(): void {
    this.shown = this.confirming = undefined;
    this.#reveal++;
    this.widget.messages.announce('');
    this.widget.messages.flash('');
  }

  /** Draws a new board, and tells the page. A player who is inside the widget hears where the game stands. */
  async present(): Promise<void> {
    const { widget } = this;
    const { sitting, root, host, view } = widget;
    if (view && root.activeElement) widget.messages.announce(view.status);
    widget.redraw();
    await host.updateComplete;
    if (sitting && sitting === widget.sitting) widget.emit('fl-ready');
  }

  readonly press = (input: Input): void => {
    const { widget } = this;
    const opening = widget.clock.beforePress();
    if (opening) return void opening.then(() => this.press(input));
    const { sitting, messages, view: before } = widget;
    if (!sitting || !before) return;
    widget.keys.prefer();
    const aid = before.aids?.find((each) => each.input === input);
    if (this.#asksFirst(aid)) return;

    const { draft, moves } = sitting.play.save;
    const outcome = sitting.press(input);
    const { board, save } = (outcome ?? sitting).play;
    const { game } = sitting.puzzle;
    messages.claimWarning();
    // Most presses change one tile, and then the grid alone is drawn.
    if (save.moves === moves && !before.grid.pressable && widget.grid)
      widget.grid.grid = widget.view!.grid;
    else widget.redraw();
    if (!outcome) return;

    const { refusal, move } = outcome;
    if (refusal ?? messages.flashed) messages.flash(refusal ? game.explain(refusal) : '');
    if (refusal) {
      widget.grid?.shake();
      widget.emit('fl-refuse', { reason: refusal.reason });
    } else if (move) {
      messages.announce(game.tell(board));
      this.#moved(sitting, before);
    } else if (input === 'backspace') {
      messages.announce(widget.strings.deleted(draft.slice(-1).toUpperCase()));
    } else {
      messages.announce(save.draft.slice(aid ? 0 : -1).toUpperCase());
    }
  };

  readonly again = (): void => {
    if (!this.widget.sitting?.again()) return;
    this.reset();
    void this.present();
  };

  /** A practice puzzle: the one under way, or else a new one. */
  readonly practise = (): Promise<void> => this.widget.opener.choose({ mode: 'practice' });

  /** An aid with a question only asks it at a first press. Any other press withdraws it. */
  #asksFirst(aid?: Aid): boolean {
    if (aid ?? this.confirming) this.widget.redraw();
    this.confirming = aid?.confirm && this.confirming !== aid.input ? aid.input : undefined;
    if (this.confirming) this.widget.messages.announce(aid!.confirm!);
    return !!this.confirming;
  }

  #moved(sitting: ActiveGame, before: View): void {
    const { widget } = this;
    const { result } = sitting;
    const { tally } = widget.errands;
    if (result !== undefined && tally) queueResult(sitting, tally);
    void this.#turnTiles(before, typeof result === 'number');
    widget.emit('fl-move');
    if (result !== undefined) widget.emit('fl-end');
  }

  async #turnTiles(before: View, isWon: boolean): Promise<void> {
    const { widget } = this;
    const after = widget.view;
    const reveal = ++this.#reveal;
    this.shown ??= before;
    await widget.host.updateComplete;
    await widget.grid?.reveal(before.grid);
    const isLatest = reveal === this.#reveal;
    this.shown &&= isLatest ? undefined : after;
    if (isLatest && isWon) widget.grid?.bounce();
    widget.redraw();
  }
}
