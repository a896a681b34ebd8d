// What happens without the player asking: other tabs' moves, midnight, fetches and results sent.
import { startOf } from '../engine/calendar.js';
import type { Cancel } from '../platform/platform.js';
import { settingsOf } from '../platform/settings.js';
import type { Change, Store } from '../platform/store.js';
import type { ActiveGame } from './active-game.js';
import { CommunityLink } from './community-link.js';
import { readHistory, showGame } from './ending.js';
import { nextCheck, shouldMoveOn, type Prompt } from './new-day.js';
import { NO_PRESSES } from './presses.js';
import { unfinishedDay } from './record.js';
import type { SessionStore } from './session-store.js';
import { isPlaying } from './state.js';

export const dayLeftUnfinished = ({ puzzle, isPast }: ActiveGame): number | undefined =>
  puzzle.mode === 'daily' && !isPast ? unfinishedDay(puzzle) : undefined;

export interface BackgroundListener {
  /** The open game should make way for a new day's. */
  onNewDay(): void;
  /** Another tab has taken the game further than this one has the words to show. */
  onOvertaken(): void;
}

export class Background {
  /** Empty while the widget is not on a page. */
  #subscriptions: Cancel[] = [];
  #isIdleWorkDue = false;
  #cancelAlarm?: Cancel;
  #community?: CommunityLink;

  constructor(
    private readonly session: SessionStore,
    private readonly listener: BackgroundListener,
  ) {}

  connect(stores: Store[]): void {
    const follow = (change: Change): void => this.storeChanged(change);
    this.#subscriptions = stores.map((store) => store.subscribe(follow));
  }

  disconnect(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#subscriptions = [];
    this.pause();
  }

  /** Called when the puzzle or the page is left. */
  pause(): void {
    this.#cancelAlarm?.();
    this.#community?.pause();
  }

  begin(active: ActiveGame): void {
    this.#community = new CommunityLink(this.session, active);
  }

  /** Called when a move has ended the game. */
  sendResult(): void {
    this.#community?.queueResult();
    void this.run();
  }

  storeChanged({ key, author }: Change): void {
    const puzzle = this.session.state.active?.puzzle;
    if (!puzzle || author === puzzle) return;
    puzzle.history.outdate(key);
    this.#catchUp();
  }

  wake(prompt: Prompt): void {
    this.#catchUp();
    if (!this.moveOnIfDue(prompt)) this.workWhenIdle();
  }

  /** Opens a new day's puzzle if it is time to, and says whether it was. */
  moveOnIfDue(prompt: Prompt): boolean {
    const { state, platform } = this.session;
    const isDue = shouldMoveOn(state, platform.clock.now(), prompt);
    if (isDue) this.listener.onNewDay();
    return isDue;
  }

  workWhenIdle(): void {
    if (this.#isIdleWorkDue || !this.session.state.active) return;
    this.#isIdleWorkDue = true;
    this.session.platform.clock.whenIdle(() => this.#work());
  }

  /** Loads the words that moves are checked against. */
  async loadWords({ puzzle, play }: ActiveGame): Promise<void> {
    await puzzle.game.loadWords?.(play.board);
    this.#redraw(puzzle);
  }

  /** Loads what the game will need, reads the history, and sends any waiting result. */
  async run(): Promise<void> {
    const { session } = this;
    const { active, nextPuzzleAt } = session.state;
    const community = this.#community;
    if (!active || !community) return;
    community.resume();
    // If this fails, the first panel or result tries again, and says so.
    active.services.load('later').catch(() => {});
    if (active.isOver && active.isDated && !nextPuzzleAt) {
      session.update({ nextPuzzleAt: startOf(active.closesOn, active.puzzle.timeZone) });
    }
    // If this fails, the first move that needs the words tries again, and says so.
    if (!active.puzzle.upcoming && !active.isOver) await this.loadWords(active).catch(() => {});
    await this.#loadEnding(active);
    void readHistory(active);
    await community.exchange();
  }

  /** The first of these loads also tells whether the module has any files beside it. */
  async #loadEnding({ puzzle, play, services }: ActiveGame): Promise<void> {
    let hasFailedToLoad = true;
    await services.extras.quietly(async () => {
      await services.moreStrings();
      hasFailedToLoad = false;
      if (!puzzle.upcoming) await puzzle.game.loadEnding?.(play.board);
    });
    if (!this.#redraw(puzzle, hasFailedToLoad)) return;
    if (puzzle.game.loadEnding) void this.session.state.later?.session.writeNotes(this.session);
  }

  /** Shows what has arrived for a puzzle. Says whether that is still the open one. */
  #redraw(puzzle: ActiveGame['puzzle'], hasFailedToLoad = false): boolean {
    const { active } = this.session.state;
    if (active?.puzzle !== puzzle) return false;
    this.session.update({ active: active.refreshed(), hasFailedToLoad });
    return true;
  }

  #work(): void {
    const { state, platform } = this.session;
    this.#isIdleWorkDue = false;
    const isOnPage = this.#subscriptions.length > 0;
    if (!isPlaying(state) || !isOnPage || this.moveOnIfDue('timer')) return;
    const now = platform.clock.now();
    this.#cancelAlarm?.();
    this.#cancelAlarm = platform.clock.after(nextCheck(state, now) - now, () => this.wake('timer'));
    void this.run();
  }

  /** Reads the settings and the save again. */
  #catchUp(): void {
    const { session } = this;
    const { active: before, panel, later } = session.state;
    if (!before) return;
    const active = before.synced();
    if (active.needsWords) return this.listener.onOvertaken();
    showGame(session, active, {
      ...(active !== before && NO_PRESSES),
      settings: settingsOf(active.services.store),
      unfinishedDay: dayLeftUnfinished(active),
      panel: panel && (later?.session.refreshedPanel(panel, active) ?? panel),
    });
    if (active !== before && active.isOver) this.workWhenIdle();
    if (active === before) void later?.session.countStreak(session);
  }
}
