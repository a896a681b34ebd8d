// Animates what the last presses did, and tells the session when the tiles have turned.
import type { ReactiveController } from 'lit';
import type { Reveal } from '../../session/snapshot.js';
import { gridOf, type GameHost } from './host.js';

export class RevealController implements ReactiveController {
  #lastStartedId = 0;

  constructor(private readonly host: GameHost) {
    host.addController(this);
  }

  /** Shakes the row that is being typed. */
  showRefusal(): void {
    gridOf(this.host)?.shake();
  }

  hostUpdated(): void {
    const reveals = this.host.snapshot.board?.reveals ?? [];
    const waiting = reveals.filter(({ id }) => id > this.#lastStartedId);
    if (!waiting.length) return;
    // Moves that were made between two drawings turn together.
    const reveal = { ...waiting.at(-1)!, before: waiting[0].before };
    this.#lastStartedId = reveal.id;
    void this.#turnTiles(reveal);
  }

  async #turnTiles({ id, before, isWin }: Reveal): Promise<void> {
    const { host } = this;
    await gridOf(host)?.reveal(before);
    const isStillOnBoard = host.snapshot.board?.reveals.some((reveal) => reveal.id === id);
    if (isWin && isStillOnBoard) gridOf(host)?.celebrate();
    host.session.finishReveal(id);
  }
}
