// One game's dealings with the community service: its result goes out, and everyone's come back.
import type { Note } from '../engine/view.js';
import type { MoreStrings } from '../languages/strings.js';
import type { ActiveGame } from './active-game.js';
import { updateEnding } from './ending.js';
import { queueResult, subjectOf } from './outbox.js';
import type { SessionStore } from './session-store.js';
import type { SessionState } from './state.js';

/** The part of the work that is in an extra, since only a page with a service needs it. */
export interface CommunityClient {
  exchange(): Promise<void>;
  cancelRetry(): void;
}

declare module '../engine/extras.js' {
  interface Extras {
    community: (link: CommunityLink, strings: MoreStrings['community']) => CommunityClient;
  }
}

export class CommunityLink {
  isPaused = false;
  #client?: CommunityClient;

  #active: ActiveGame;

  constructor(
    private readonly session: SessionStore,
    active: ActiveGame,
  ) {
    this.#active = active;
  }

  /** The game as it stands, or as it stood when the player left it. */
  get active(): ActiveGame {
    const { active } = this.session.state;
    if (active?.puzzle === this.#active.puzzle) this.#active = active;
    return this.#active;
  }

  /** The page's and the player's wishes, which can change while a game is open. */
  readonly wishes = (): Pick<SessionState, 'page' | 'settings' | 'hasDebugged'> =>
    this.session.state;

  /** Puts how everyone did under a finished board, if that is still on the screen. */
  show(board: unknown, comparison: Note[]): void {
    updateEnding(this.session, board, { comparison });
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
    const { extras, load, moreStrings } = this.active.services;
    await extras.quietly(async () => {
      if (!this.address) return;
      const [clientFor, strings] = await Promise.all([load('community'), moreStrings()]);
      this.#client ??= clientFor(this, strings.community);
      void this.#client.exchange();
    });
  }
}
