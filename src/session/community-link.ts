// One game's dealings with the community service: its result goes out, and everyone's come back.
import type { Note } from '../engine/view.js';
import type { Settings } from '../platform/settings.js';
import type { ActiveGame } from './active-game.js';
import type { PageOptions } from './options.js';
import { isStandard, queueResult } from './outbox.js';

/** The page's and the player's wishes, which can change while a game is open. */
export type Wishes = () => { page: PageOptions; settings: Settings };

export class CommunityLink {
  /** How everyone did, and the finished board that it was asked for. */
  #answer?: { board: unknown; notes: Note[] };

  constructor(
    private readonly active: ActiveGame,
    private readonly wishes: Wishes,
    private readonly onChange: () => void,
  ) {}

  /** What to show under the result. */
  get notes(): Note[] {
    const answer = this.#answer;
    if (!answer || answer.board !== this.active.play.board) return [];
    return this.#address ? answer.notes : [];
  }

  /** The service's address, if results are to go there. */
  get #address(): string | undefined {
    const { page, settings } = this.wishes();
    const { platform, store } = this.active.services;
    if (!store.lasting || !settings.send) return undefined;
    return platform.webAddress(page.tally ?? '');
  }

  /** Called when a move has ended the game. */
  queueResult(): void {
    const address = this.#address;
    if (address) queueResult(this.active, address);
  }

  /** Called when the game or the widget is left. The next `exchange` resumes. */
  pause(): void {}

  /** Sends whatever waits and, if the game is over, asks how everyone did. Never rejects. */
  async exchange(): Promise<void> {
    const { extras, load, store } = this.active.services;
    await extras.quietly(async () => {
      const address = this.#address;
      if (!address) return;
      const community = await load('community');
      community.sendWaiting(store, address);
      if (!this.active.isOver || !isStandard(this.active)) return;
      const { board } = this.active.play;
      void community.notes(this.active, address).then((notes) => {
        this.#answer = { board, notes };
        this.onChange();
      });
    });
  }
}
