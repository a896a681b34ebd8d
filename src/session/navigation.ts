// Opens the puzzle that the page's options and the player's place call for.
import { settingsOf } from '../platform/settings.js';
import { Store } from '../platform/store.js';
import type { ActiveGame } from './active-game.js';
import { openGame, preload } from './open.js';
import { puzzleOptions, type PageOptions } from './options.js';
import { rememberPlace, type Place } from './place.js';
import type { Fault } from './faults.js';
import { inReadersLanguage, servicesFor, type Services } from './services.js';
import type { SessionStore } from './session-store.js';
import { NO_PUZZLE } from './state.js';

export interface NavigationListener {
  onLeave(): void;
  onOpened(active: ActiveGame): void;
}

export class Navigation {
  /** Resolves when the latest puzzle is playable, has failed, or is no longer wanted. */
  opened: Promise<void> = Promise.resolve();
  readonly previewStore = new Store();
  /** Resolves `opened` early, so that nobody waits for a puzzle that is no longer wanted. */
  #stopWaiting?: () => void;

  constructor(
    private readonly session: SessionStore,
    private readonly listener: NavigationListener,
  ) {}

  /** The store and the extras that some options call for. */
  servicesFor(options: PageOptions): Services {
    const { platform } = this.session;
    return servicesFor(options, platform, options.preview ? this.previewStore : platform.store);
  }

  /** With `wantsNew`, a finished practice puzzle gives way to another. */
  goTo(place: Place, { wantsNew = false } = {}): void {
    const { session } = this;
    const options = { ...puzzleOptions(session.state.page), ...place };
    this.listener.onLeave();
    session.update({
      ...NO_PUZZLE,
      place,
      options,
      settings: settingsOf(this.servicesFor(options).store),
      opening: session.state.opening + 1,
      openedAt: session.platform.clock.now(),
    });

    this.#stopWaiting?.();
    this.opened = new Promise((resolve) => {
      this.#stopWaiting = resolve;
      void this.#open(wantsNew).finally(resolve);
    });
  }

  async #open(wantsNew: boolean): Promise<void> {
    const { session } = this;
    const { options, opening, place } = session.state;
    const isStillWanted = (): boolean => opening === session.state.opening;
    try {
      const english = this.servicesFor(options);
      preload(options, english);
      const services = await inReadersLanguage(english, options);
      if (!isStillWanted()) return;
      session.update({ strings: services.strings, stringsLang: services.lang });
      const found = await openGame(options, services);
      if (!isStillWanted()) return;
      const active = (wantsNew && found.puzzle.mode === 'practice' && found.again()) || found;
      rememberPlace(active, place, session.state.page);
      this.listener.onOpened(active);
      // A finished puzzle is open once its result is shown, or says why it is not.
      if (active.isOver) await services.load('later').catch(() => {});
    } catch (error) {
      if (!isStillWanted()) return;
      const { detail } = error as Fault;
      if (detail) session.platform.warn(detail);
      session.update({ error: error as Fault });
    }
  }
}
