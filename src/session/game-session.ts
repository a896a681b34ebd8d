// One widget's game from arrival to departure. Actions go in, and a snapshot comes out.
import { dayAt } from '../engine/calendar.js';
import { isLoadError, type Extras } from '../engine/extras.js';
import { isLetter, type Input } from '../engine/rulebook.js';
import { statsOf, type Stats } from '../engine/statistics.js';
import type { Platform } from '../platform/platform.js';
import { changeSetting, settingsOf } from '../platform/settings.js';
import type { Change } from '../platform/store.js';
import type { ActiveGame } from './active-game.js';
import { Background, dayLeftUnfinished } from './background.js';
import { showEnding, showGame } from './ending.js';
import { Navigation } from './navigation.js';
import { slipsIn } from './notices.js';
import { askForSamePuzzle, puzzleOptions, type PageOptions } from './options.js';
import { openPanel } from './panels.js';
import { AS_THE_PAGE_ASKS, homeOf, nextMorningOf, placeOf, recallPlace } from './place.js';
import { NO_PRESSES, pressOn } from './presses.js';
import { publicStateOf, type State } from './public-state.js';
import { currentStats } from './record.js';
import { clueOf } from './screen/writer.js';
import type { Services } from './services.js';
import { SessionStore, type SessionListener } from './session-store.js';
import type { Actions, Command, Snapshot } from './snapshot.js';
import { isPlaying, NO_PUZZLE, type SessionState } from './state.js';

export type { SessionEvent } from './session-store.js';

/** How long a guess waits for its word list before the player is told that it has not come. */
const PATIENCE_MS = 10_000;

export class GameSession implements Actions {
  readonly #store: SessionStore;
  readonly #navigation: Navigation;
  readonly #background: Background;

  constructor(
    private readonly platform: Platform,
    private readonly listener: SessionListener,
  ) {
    this.#store = new SessionStore(platform, listener);
    this.#background = new Background(this.#store, {
      onNewDay: () => this.#beginNewDay(),
      onOvertaken: () => this.#navigation.goTo(this.#store.state.place),
    });
    this.#navigation = new Navigation(this.#store, {
      onLeave: () => this.#background.pause(),
      onOpened: (active) => this.#begin(active),
    });
  }

  // What the page can read.

  get snapshot(): Snapshot {
    return this.#store.snapshot;
  }

  /** Absent until a panel or a result has needed it, and it has arrived. */
  get later(): Extras['later'] | undefined {
    return this.#store.state.later;
  }

  /** Resolves when the latest puzzle is playable, has failed, or is no longer wanted. */
  get opened(): Promise<void> {
    return this.#navigation.opened;
  }

  publicState(debug: boolean): State {
    return publicStateOf(this.#store.state, dayAt(this.platform.clock.now()), debug);
  }

  stats(): Stats {
    const puzzle = this.#store.state.active?.puzzle;
    // A page may have changed the storage itself, which fires no event.
    puzzle?.history.outdate();
    return puzzle ? currentStats(puzzle) : statsOf(new Map(), 0);
  }

  /** The store and the extras that a page's options call for, even before a puzzle has opened. */
  servicesFor(page: PageOptions): Services {
    return this.#navigation.servicesFor({ ...puzzleOptions(page), ...this.#store.state.place });
  }

  // What happens on the page.

  /** Takes the page's options, and opens another puzzle if they call for one. */
  configure(page: PageOptions): void {
    const before = this.#store.state;
    const slips = slipsIn(page, this.platform);
    for (const { attribute, detail } of slips) {
      if (!before.slips.includes(attribute)) this.platform.warn(detail);
    }
    const hasDebugged = before.hasDebugged || !!page.debug;
    this.#store.update({ page, hasDebugged, slips: slips.map(({ attribute }) => attribute) });

    if (before.opening === 0) {
      return this.#navigation.goTo(recallPlace(this.platform, page) ?? AS_THE_PAGE_ASKS);
    }
    // A challenge that the player has left goes from the page's address, which changes nothing.
    const isChallengeGone = before.place.challenge === '' && !page.challenge;
    const asked = isChallengeGone ? { ...before.page, challenge: '' } : before.page;
    if (askForSamePuzzle(page, asked)) this.#background.workWhenIdle();
    else this.#navigation.goTo(AS_THE_PAGE_ASKS);
  }

  connect(): void {
    this.#background.connect([this.platform.store, this.#navigation.previewStore]);
  }

  disconnect(): void {
    this.#background.disconnect();
  }

  /** Takes up what another tab has stored. */
  storeChanged(change: Change): void {
    this.#background.storeChanged(change);
  }

  /** Called when the page is seen again, or is back online. */
  wake(): void {
    this.#background.wake('return');
  }

  /** Has a screen reader say where the game stands. */
  announceStatus(): void {
    this.#store.update({ announcement: this.snapshot.board?.status ?? '' });
  }

  // What the player does.

  press(input: Input): void {
    const { state } = this.#store;
    if (!isPlaying(state)) return;
    if (state.waiting.length) return this.#store.update({ waiting: [...state.waiting, input] });
    const { puzzle, isUntouched, isOver } = state.active;
    // A press on a game that is under way is meant for that game, whatever the day.
    if ((isUntouched || isOver) && this.#background.moveOnIfDue('press')) {
      // A letter is the start of the new day's game. Anything else was meant for the old one.
      if (isLetter(input, puzzle.alphabet.letters)) void this.opened.then(() => this.press(input));
      return;
    }
    if (puzzle.upcoming) return;

    const { active, change, outcome } = pressOn(state, input);
    const now = this.platform.clock.now();
    this.#showOwn(active, {
      ...change,
      presses: state.presses + 1,
      pressedAt: now,
      seenAt: now,
    });
    if (change.waiting) void this.#pressWhenWordsCome(active);
    const hasEnded = !!outcome?.move && active.isOver;
    if (hasEnded) this.#background.sendResult();

    const { onEvent } = this.listener;
    if (outcome?.refusal) onEvent({ type: 'refuse', reason: outcome.refusal.reason });
    if (outcome?.move) onEvent({ type: 'move' });
    if (hasEnded) onEvent({ type: 'end' });
  }

  run(command: Command): void {
    const { place } = this.#store.state;
    switch (command.type) {
      case 'choose':
        return this.#navigation.goTo(placeOf(command.choice, place), { wantsNew: true });
      case 'go-home':
        return this.#navigation.goTo(homeOf(place));
      case 'as-the-page-asks':
        return this.#navigation.goTo(AS_THE_PAGE_ASKS);
      case 'retry':
        this.platform.reloadIfOutdated();
        return this.#navigation.goTo(place);
      case 'retry-result':
        this.platform.reloadIfOutdated();
        return void showEnding(this.#store);
      case 'play-in-english':
        return this.#navigation.goTo({ ...place, lang: 'en' });
      case 'play-again':
        return this.#playAgain();
      case 'share':
        return this.later?.session.shareResult(this.#store, command.shared);
      case 'share-text':
        return this.later?.session.shareText(this.#store, command.text);
      case 'show-clue':
        return this.#showClue();
      case 'confirm':
        this.closePanel();
        return this.press(command.input);
      case 'close-panel':
        return this.closePanel();
      case 'open-panel':
        if (command.isRetry) this.platform.reloadIfOutdated();
        return this.#openPanel(command.name, command.title);
    }
  }

  closePanel(): void {
    this.#store.update({ panel: undefined });
  }

  changeSetting(name: string, value: boolean | string): void {
    const { active } = this.#store.state;
    if (!active) return;
    const { store } = active.services;
    changeSetting(store, name, value);
    this.#showOwn(value === true ? active.withRule(name) : active.synced(), {
      settings: settingsOf(store),
    });
  }

  dismissNotices(): void {
    const { dismissedNotices } = this.#store.state;
    this.#store.update({ dismissedNotices: [...dismissedNotices, ...this.snapshot.notices] });
  }

  finishReveal(id: number): void {
    this.#store.update({ unrevealed: this.#store.state.unrevealed.filter((move) => move.id > id) });
  }

  #begin(active: ActiveGame): void {
    const { puzzle, services } = active;
    this.#background.begin(active);
    this.#present(active, {
      isFirstVisit: !services.store.hasAny(`five.${puzzle.name}.`),
      unfinishedDay: dayLeftUnfinished(active),
      seenAt: this.platform.clock.now(),
    });
  }

  #playAgain(): void {
    const active = this.#store.state.active?.again();
    if (active) this.#present(active, { ...NO_PRESSES, isFirstVisit: false });
  }

  /** Shows a change of this widget's own, so that it is the one to say if that was not stored. */
  #showOwn(active: ActiveGame, change: Partial<SessionState>): void {
    const cannotSave = active.services.store.takeFailure() || this.#store.state.cannotSave;
    showGame(this.#store, active, { ...change, cannotSave });
  }

  #present(active: ActiveGame, change: Partial<SessionState>): void {
    this.#showOwn(active, change);
    this.#background.workWhenIdle();
    this.listener.onEvent({ type: 'ready' });
  }

  async #pressWhenWordsCome(active: ActiveGame): Promise<void> {
    const error = await new Promise<Error | void>((resolve) => {
      const cancel = this.platform.clock.after(PATIENCE_MS, () => resolve(new Error('No answer')));
      void this.#background.loadWords(active).then(resolve, resolve).finally(cancel);
    });
    const { waiting, strings, active: latest } = this.#store.state;
    if (latest?.puzzle !== active.puzzle) return;
    // Only a reload brings a new release's words, and the error's Retry offers that.
    if (isLoadError(error) && error.isOutdated) return this.#store.update({ ...NO_PUZZLE, error });
    this.#store.update({ waiting: [], flash: error ? strings.noWords : '' });
    if (!error) for (const input of waiting) this.press(input);
  }

  #openPanel(name: string, title: string): void {
    void openPanel(this.#store, { name, title }, (choice) => this.run({ type: 'choose', choice }));
    // What a panel offers depends on whether the other files are there, so find that out now.
    const extras = this.#store.state.active?.services.extras;
    if (extras && extras.present === undefined) void this.#background.run();
  }

  #showClue(): void {
    const { state } = this.#store;
    if (isPlaying(state)) this.#showOwn(state.active.withClue(), { announcement: clueOf(state) });
  }

  #beginNewDay(): void {
    const { active, place } = this.#store.state;
    // A puzzle that was being waited for opens where it is.
    this.#navigation.goTo(active?.puzzle.upcoming ? place : nextMorningOf(place));
  }
}
