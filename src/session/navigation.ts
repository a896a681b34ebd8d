// Opens the puzzle that the page's options and the player's place call for.
import en from '../languages/en.js';
import type { Platform } from '../platform/platform.js';
import { settingsOf } from '../platform/settings.js';
import { Store } from '../platform/store.js';
import type { ActiveGame } from './active-game.js';
import { openGame } from './open.js';
import { gameOf, langOf, puzzleOptions, type Options } from './options.js';
import { rememberPlace } from './place-memory.js';
import type { Place } from './place.js';
import type { Services } from './puzzle.js';
import type { SessionState } from './session-state.js';

export interface NavigationListener {
  onChange(): void;
  onOpened(active: ActiveGame): void;
}

export class Navigation {
  /** Resolves when the latest puzzle is playable, has failed, or is no longer wanted. */
  opened: Promise<void> = Promise.resolve();
  readonly previewStore = new Store();
  /** Resolves `opened` early, so that nobody waits for a puzzle that is no longer wanted. */
  #stopWaiting?: () => void;

  constructor(
    private readonly state: SessionState,
    private readonly platform: Platform,
    private readonly listener: NavigationListener,
  ) {}

  /** The store and the extras that some options call for. */
  servicesFor(options: Options): Services {
    const extras = this.platform.extrasAt(options.assets ?? '');
    return {
      platform: this.platform,
      store: options.preview ? this.previewStore : this.platform.store,
      extras,
      load: (name) => extras.load(name, langOf(options)),
      strings: this.state.strings,
    };
  }

  goTo(place: Place): void {
    const { state } = this;
    this.#leave();
    state.place = place;
    state.options = { ...puzzleOptions(state.page), ...place };
    state.settings = settingsOf(this.servicesFor(state.options).store);
    state.opening++;
    state.openedAt = this.platform.clock.now();
    this.listener.onChange();

    this.#stopWaiting?.();
    this.opened = new Promise((resolve) => {
      this.#stopWaiting = resolve;
      void this.#open().finally(resolve);
    });
  }

  #leave(): void {
    const { state } = this;
    state.game?.presses.forget();
    state.game?.dayWatcher.cancelAlarm();
    state.game?.background.stop();
    state.game = undefined;
    state.error = undefined;
    state.panel = undefined;
  }

  async #open(): Promise<void> {
    const { state } = this;
    const { options, opening, place } = state;
    const isStillWanted = (): boolean => opening === state.opening;
    try {
      const module = await this.servicesFor(options).load(gameOf(options));
      if (!isStillWanted()) return;
      state.strings = module.locale ?? en;
      state.stringsLang = langOf(options);
      const active = await openGame(options, module, this.servicesFor(options));
      if (!isStillWanted()) return;
      // A player who asks for practice does not want the finished puzzle of last time.
      if (place.mode === 'practice') active.again();
      rememberPlace(active, place, state.page);
      this.listener.onOpened(active);
    } catch (error) {
      if (!isStillWanted()) return;
      state.error = error as Error;
      this.listener.onChange();
    }
  }
}
