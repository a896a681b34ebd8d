// Keeps an open game in step with the storage and the clock, and starts its idle work.
import { dayAt } from '../engine/calendar.js';
import type { Cancel, Platform } from '../platform/platform.js';
import { settingsOf } from '../platform/settings.js';
import type { Change, Store } from '../platform/store.js';
import type { SessionState } from './session-state.js';

export interface UpkeepListener {
  onChange(): void;
  /** The open game should make way for a new day's. */
  onNewDay(): void;
}

export class Upkeep {
  /** Empty while the widget is not on a page. */
  #subscriptions: Cancel[] = [];
  #isIdleWorkDue = false;

  constructor(
    private readonly state: SessionState,
    private readonly platform: Platform,
    private readonly listener: UpkeepListener,
  ) {}

  start(stores: Store[]): void {
    const follow = (change: Change): void => this.storeChanged(change);
    this.#subscriptions = stores.map((store) => store.subscribe(follow));
  }

  stop(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#subscriptions = [];
    this.state.game?.dayWatcher.cancelAlarm();
    this.state.game?.background.pause();
  }

  storeChanged({ key, author }: Change): void {
    const active = this.state.game?.active;
    if (!active || author === active) return;
    active.historyCache.outdate(key);
    this.#catchUp();
  }

  wake(): void {
    this.#catchUp();
    if (!this.moveOnIfDue()) this.workWhenIdle();
  }

  /** Opens a new day's puzzle if it is time to, and says whether it was. */
  moveOnIfDue(): boolean {
    const { game, error, openedAt } = this.state;
    // A fault may belong to one day, such as a bad row of a writer's list.
    const isOldFault = !!error && dayAt(openedAt) !== dayAt(this.platform.clock.now());
    if (!isOldFault && !game?.dayWatcher.shouldMoveOn) return false;
    this.listener.onNewDay();
    return true;
  }

  workWhenIdle(): void {
    if (this.#isIdleWorkDue || !this.state.game) return;
    this.#isIdleWorkDue = true;
    this.platform.clock.whenIdle(() => this.#work());
  }

  #work(): void {
    this.#isIdleWorkDue = false;
    const { game } = this.state;
    const isOnPage = this.#subscriptions.length > 0;
    if (!game || !isOnPage) return;
    if (this.moveOnIfDue()) return;
    game.dayWatcher.setAlarm(() => this.wake());
    void game.background.run();
  }

  /** Reads the settings and the save again. */
  #catchUp(): void {
    const { state } = this;
    const { game } = state;
    if (!game) return;
    state.settings = settingsOf(game.active.services.store);
    if (game.active.sync()) {
      game.presses.forget();
      if (game.active.isOver) this.workWhenIdle();
    }
    game.active.lookForUnfinished();
    void game.background.details?.countStreak();
    game.background.followBoard();
    state.panel?.refresh();
    this.listener.onChange();
  }
}
