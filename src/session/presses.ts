// Passes presses to one game, and keeps what the screen shows of them beyond the board itself.
import { HAS_BLANK, type Outcome } from '../engine/player.js';
import { BLANK, type Input } from '../engine/rulebook.js';
import type { View } from '../engine/view.js';
import type { ActiveGame } from './active-game.js';
import type { Messages } from './messages.js';

interface UnrevealedMove {
  id: number;
  /** The view before the move. Its key marks stay on show until the tiles have turned. */
  before: View;
  isWin: boolean;
}

let lastMoveId = 0;

export class Presses {
  /** Oldest first. */
  unrevealed: UnrevealedMove[] = [];
  /** The input of the aid that has asked to be pressed again. */
  confirming?: string;
  count = 0;

  constructor(
    private readonly active: ActiveGame,
    private readonly messages: Messages,
  ) {}

  /** Gives nothing if the press changed nothing, or only asked its question. */
  press(input: Input, wantsHard: boolean): Outcome | undefined {
    const { active, messages } = this;
    this.count++;
    const before = active.view;
    const aid = before.aids?.find((each) => each.input === input);
    const question = this.confirming === input ? undefined : aid?.confirm;
    this.confirming = question ? aid?.input : undefined;
    if (question) {
      messages.announce(question);
      return undefined;
    }

    const oldDraft = active.play.save.draft;
    const outcome = active.press(input, wantsHard);
    if (!outcome) return undefined;
    const { game } = active.puzzle;
    const { strings } = active.services;
    const { board, save } = outcome.play;
    if (outcome.refusal) {
      const isShared = outcome.refusal === HAS_BLANK;
      messages.flash(isShared ? strings.hasBlank : game.explain(outcome.refusal));
      return outcome;
    }

    messages.clearFlash();
    if (outcome.move) {
      const isWin = typeof active.result === 'number';
      this.unrevealed.push({ id: ++lastMoveId, before, isWin });
      messages.announce(game.tell(board));
    } else if (input === 'backspace') {
      messages.announce(strings.deleted(this.#spoken(oldDraft.slice(-1))));
    } else {
      const typed = this.#spoken(aid ? save.draft : save.draft.slice(-1));
      const isUnlisted = active.view.grid.rows.some((row) => row.isUnlisted);
      messages.announce(isUnlisted ? strings.unlisted(typed) : typed);
    }
    return outcome;
  }

  #spoken(letters: string): string {
    return letters === BLANK ? this.active.services.strings.blank : letters.toUpperCase();
  }

  finishReveal(id: number): void {
    this.unrevealed = this.unrevealed.filter((move) => move.id > id);
  }

  /** Called when the board has been replaced by something other than a press. */
  forget(): void {
    this.unrevealed = [];
    this.confirming = undefined;
    this.messages.announce('');
    this.messages.clearFlash();
  }
}
