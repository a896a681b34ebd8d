// One game's dealings with the community service: its result goes out, and everyone's come back.
import type { Note } from '../engine/view.js';
import type { Settings } from '../platform/settings.js';
import type { ActiveGame } from './active-game.js';
import type { PageOptions } from './options.js';
import { queueResult, subjectOf } from './outbox.js';

/** The page's and the player's wishes, which can change while a game is open. */
export type Wishes = () => { page: PageOptions; settings: Settings; hasDebugged: boolean };

/** The part of the work that is in an extra, since only a page with a service needs it. */
export interface CommunityClient {
  /** How everyone did on the board that is shown, once that is known. */
  readonly notes: Note[];
  exchange(): Promise<void>;
  cancelRetry(): void;
}

declare module '../engine/extras.js' {
  interface Extras {
    community: (link: CommunityLink) => CommunityClient;
  }
}

export class CommunityLink {
  isPaused = false;
  #client?: CommunityClient;

  constructor(
    readonly active: ActiveGame,
    readonly wishes: Wishes,
    readonly onChange: () => void,
  ) {}

  /** What to show under the result. */
  get notes(): Note[] {
    return this.#client && this.address ? this.#client.notes : [];
  }

  /** The service's address, if results are to go there. */
  get address(): string | undefined {
    return this.wishes().settings.send ? this.#service : undefined;
  }

  /** The page's service. A preview has none, since its store does not last. */
  get #service(): string | undefined {
    const { platform, store } = this.active.services;
    return store.lasting ? platform.webAddress(this.wishes().page.tally ?? '') : undefined;
  }

  /** Called when a move has ended the game. */
  queueResult(): void {
    const { page, hasDebugged } = this.wishes();
    const subject = this.#service && subjectOf(this.active, page);
    if (subject) queueResult(this.active, subject, hasDebugged ? undefined : this.address);
  }

  /** Called when the game or the widget is left: no retry is planned until `resume`. */
  pause(): void {
    this.isPaused = true;
    this.#client?.cancelRetry();
  }

  resume(): void {
    this.isPaused = false;
  }

  /** Sends whatever waits and, if the game is over, asks how everyone did. Never rejects. */
  async exchange(): Promise<void> {
    const { extras, load } = this.active.services;
    await extras.quietly(async () => {
      if (!this.address) return;
      const clientFor = await load('community');
      this.#client ??= clientFor(this);
      void this.#client.exchange();
    });
  }
}
