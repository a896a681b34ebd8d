// One widget's game from arrival to departure. Actions go in, and a snapshot comes out.
import { dayAt } from '../engine/calendar.js';
import { isLetter, type Input } from '../engine/rulebook.js';
import { statsOf, type Stats } from '../engine/statistics.js';
import type { Shared } from '../engine/view.js';
import type { Platform } from '../platform/platform.js';
import { changeSetting, type Settings } from '../platform/settings.js';
import type { Change } from '../platform/store.js';
import type { ActiveGame } from './active-game.js';
import { BackgroundTasks } from './background-tasks.js';
import { DayWatcher } from './day-watcher.js';
import { keepUnchanged } from './keep-unchanged.js';
import { Messages } from './messages.js';
import { Navigation } from './navigation.js';
import { askForSamePuzzle, type PageOptions } from './options.js';
import { Panels } from './panels.js';
import { recallPlace } from './place-memory.js';
import { AS_THE_PAGE_ASKS, homeOf, isDetour, nextMorningOf, placeOf } from './place.js';
import { Presses } from './presses.js';
import type { Services } from './puzzle.js';
import { snapshotOf } from './screen/screen.js';
import { initialState, type OpenGame, type SessionState } from './session-state.js';
import { shareText } from './share-text.js';
import type { Actions, Command, Snapshot } from './snapshot.js';
import { blankState, stateOf, type State } from './public-state.js';
import { Upkeep } from './upkeep.js';

export type SessionEvent =
  | { type: 'ready' | 'move' | 'end' }
  | { type: 'refuse'; reason: string }
  | { type: 'share'; text: string }
  | { type: 'panel'; panel: string | null };

export interface SessionListener {
  onSnapshot(snapshot: Snapshot): void;
  onEvent(event: SessionEvent): void;
}

export class GameSession implements Actions {
  snapshot: Snapshot;
  readonly #state: SessionState;
  readonly #navigation: Navigation;
  readonly #panels: Panels;
  readonly #upkeep: Upkeep;

  constructor(
    private readonly platform: Platform,
    private readonly listener: SessionListener,
  ) {
    const onChange = (): void => this.#publish();
    this.#state = initialState(new Messages(platform, onChange));
    this.#navigation = new Navigation(this.#state, platform, {
      onChange,
      onOpened: (active) => this.#begin(active),
    });
    this.#panels = new Panels(this.#state, platform, {
      onChange,
      onChoice: (choice) => this.run({ type: 'choose', choice }),
    });
    this.#upkeep = new Upkeep(this.#state, platform, {
      onChange,
      onNewDay: () => this.#beginNewDay(),
    });
    this.snapshot = snapshotOf(this.#state);
  }

  // What the page can read.

  /** Resolves when the latest puzzle is playable, has failed, or is no longer wanted. */
  get opened(): Promise<void> {
    return this.#navigation.opened;
  }

  publicState(debug: boolean): State {
    const { game, options, error, settings } = this.#state;
    if (game) return stateOf(game.active, settings.hard, debug);
    return blankState(options, dayAt(this.platform.clock.now()), error ? 'error' : 'loading');
  }

  stats(): Stats {
    const active = this.#state.game?.active;
    // A page may have changed the storage itself, which fires no event.
    active?.historyCache.outdate();
    return active?.stats ?? statsOf(new Map(), 0);
  }

  /** The store and the extras that a page's options call for, even before a puzzle has opened. */
  servicesFor(page: PageOptions): Services {
    return this.#navigation.servicesFor({ ...page, ...this.#state.place });
  }

  // What happens on the page.

  /** Takes the page's options, and opens another puzzle if they call for one. */
  configure(page: PageOptions): void {
    const state = this.#state;
    const before = state.page;
    state.page = page;
    if (page.debug) state.hasDebugged = true;
    if (state.opening === 0) {
      return this.#navigation.goTo(recallPlace(this.platform, page) ?? AS_THE_PAGE_ASKS);
    }
    // A challenge that the player has left goes from the page's address, which changes nothing.
    const isChallengeGone = state.place.challenge === '' && !page.challenge;
    const asked = isChallengeGone ? { ...before, challenge: '' } : before;
    if (!askForSamePuzzle(page, asked)) return this.#navigation.goTo(AS_THE_PAGE_ASKS);
    this.#publish();
    this.#upkeep.workWhenIdle();
  }

  connect(): void {
    this.#upkeep.start([this.platform.store, this.#navigation.previewStore]);
  }

  disconnect(): void {
    this.#upkeep.stop();
  }

  /** Takes up what another tab has stored. */
  storeChanged(change: Change): void {
    this.#upkeep.storeChanged(change);
  }

  /** Called when the page is seen again, or is back online. */
  wake(): void {
    this.#upkeep.wake();
  }

  /** Has a screen reader say where the game stands. */
  announceStatus(): void {
    this.#state.messages.announce(this.snapshot.board?.status ?? '');
    this.#publish();
  }

  // What the player does.

  press(input: Input): void {
    const { game, settings } = this.#state;
    if (!game) return;
    // A press on a game that is under way is meant for that game, whatever the day.
    const isIdle = game.active.isUntouched || game.active.isOver;
    if (isIdle && this.#upkeep.moveOnIfDue()) {
      // A letter is the start of the new day's game. Anything else was meant for the old one.
      if (isLetter(input)) void this.opened.then(() => this.press(input));
      return;
    }
    if (game.active.puzzle.upcoming) return;

    game.dayWatcher.notePress();
    const outcome = game.presses.press(input, settings.hard);
    const hasEnded = !!outcome?.move && game.active.isOver;
    if (hasEnded) game.background.sendResult();
    this.#afterOwnChange(game);

    const { onEvent } = this.listener;
    if (outcome?.refusal) onEvent({ type: 'refuse', reason: outcome.refusal.reason });
    if (outcome?.move) onEvent({ type: 'move' });
    if (hasEnded) onEvent({ type: 'end' });
  }

  run(command: Command): void {
    const { place } = this.#state;
    switch (command.type) {
      case 'choose':
        return this.#navigation.goTo(placeOf(command.choice, place));
      case 'go-home':
        return this.#navigation.goTo(homeOf(place));
      case 'as-the-page-asks':
        return this.#navigation.goTo(AS_THE_PAGE_ASKS);
      case 'retry':
        this.platform.reloadIfOutdated();
        return this.#navigation.goTo(place);
      case 'play-in-english':
        return this.#navigation.goTo({ ...place, lang: 'en' });
      case 'play-again':
        return this.#playAgain();
      case 'share':
        return void this.#share(command.shared);
      case 'show-clue':
        return this.#showClue();
      case 'give-up':
        return this.#giveUp();
      case 'close-panel':
        return this.#panels.close();
      case 'open-panel':
        if (command.isRetry) this.platform.reloadIfOutdated();
        return this.#panels.open(command.name, command.title);
    }
  }

  closePanel(): void {
    this.#panels.close();
  }

  changeSetting(name: keyof Settings, value: boolean | string): void {
    const { game } = this.#state;
    if (!game) return;
    changeSetting(game.active.services.store, name, value);
    this.#afterOwnChange(game);
  }

  dismissNotices(): void {
    this.#state.messages.dismiss(this.snapshot.notices);
    this.#publish();
  }

  finishReveal(id: number): void {
    this.#state.game?.presses.finishReveal(id);
    this.#publish();
  }

  #begin(active: ActiveGame): void {
    const state = this.#state;
    const onChange = (): void => this.#publish();
    state.game = {
      active,
      presses: new Presses(active, state.messages),
      dayWatcher: new DayWatcher(active, isDetour(active.puzzle.mode, state.place, state.page)),
      background: new BackgroundTasks(active, () => state, onChange),
    };
    this.#presentBoard(state.game);
  }

  #playAgain(): void {
    const { game } = this.#state;
    if (!game?.active.again()) return;
    game.presses.forget();
    this.#presentBoard(game);
  }

  #presentBoard(game: OpenGame): void {
    this.#afterOwnChange(game);
    this.#upkeep.workWhenIdle();
    this.listener.onEvent({ type: 'ready' });
  }

  #showClue(): void {
    const { game, messages } = this.#state;
    if (!game) return;
    game.active.askForClue();
    const { row } = game.active.puzzle.game;
    messages.announce(row?.clue ?? row?.standInClue ?? '');
    this.#afterOwnChange(game);
  }

  #giveUp(): void {
    const input = this.#state.game?.active.puzzle.game.giveUp;
    this.#panels.close();
    if (input) this.press(input);
  }

  /** Shares the result on the board, unless it is given another. */
  async #share(other?: Shared): Promise<void> {
    const { game, settings, page } = this.#state;
    if (!game) return;
    const link = this.platform.webAddress(page.shareUrl ?? '');
    const { puzzle, play } = game.active;
    const shared = other ?? puzzle.game.share(play.board, play.save);
    const text = shareText(game.active, shared, settings.sentence, link);
    const delivery = await this.#panels.deliver(text, 'share');
    if (delivery !== 'cancelled') this.listener.onEvent({ type: 'share', text });
  }

  #afterOwnChange({ active, background }: OpenGame): void {
    if (active.services.store.takeFailure()) this.#state.messages.cannotSave = true;
    background.followBoard();
    this.#publish();
  }

  #beginNewDay(): void {
    const { game, place } = this.#state;
    // A puzzle that was being waited for opens where it is.
    this.#navigation.goTo(game?.active.puzzle.upcoming ? place : nextMorningOf(place));
  }

  #publish(): void {
    const snapshot = keepUnchanged(this.snapshot, snapshotOf(this.#state));
    if (snapshot === this.snapshot) return;
    const oldPanel = this.snapshot.panel?.name;
    this.snapshot = snapshot;
    this.listener.onSnapshot(snapshot);
    const panel = snapshot.panel?.name;
    if (panel !== oldPanel) this.listener.onEvent({ type: 'panel', panel: panel ?? null });
  }
}
