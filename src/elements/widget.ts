// What stands behind one <five-letters>: its controllers, and what they and the templates share.
import type { ReactiveController } from 'lit';
import { Extras } from '../platform/extras.js';
import { loaderFor } from '../platform/games.js';
import { watchLanguage } from '../platform/page-language.js';
import { settingsOf, type Settings } from '../platform/settings.js';
import type { ActiveGame } from '../session/active-game.js';
import { blankState, stateOf, type State } from '../session/state.js';
import { changedKey, deviceStore, Store, STORE_EVENT } from '../platform/store.js';
import type { Play } from '../engine/player.js';
import type { View } from '../engine/view.js';
import type { Locale } from '../locales/en.js';
import { Afterword } from './controllers/afterword.js';
import { Clock } from './controllers/clock.js';
import { Errands } from './controllers/errands.js';
import { Focus } from './controllers/focus.js';
import { Keys } from './controllers/keys.js';
import { Messages } from './controllers/messages.js';
import { Opener } from './controllers/opener.js';
import { Panels } from './controllers/panels.js';
import { Player } from './controllers/player.js';
import type { FiveLettersEventMap } from './events.js';
import type { FiveLetters } from './five-letters.js';
import type { GridElement } from './fl-grid.js';

export class Widget implements ReactiveController {
  readonly opener = new Opener(this);
  readonly clock = new Clock(this);
  readonly player = new Player(this);
  readonly keys = new Keys(this);
  readonly focus = new Focus(this);
  readonly panels = new Panels(this);
  readonly messages = new Messages(this);
  readonly errands = new Errands(this);
  readonly afterword = new Afterword(this);
  /** As of the latest drawing. */
  settings!: Settings;
  readonly #previewStore = new Store(false);
  #viewed?: { play: Play; view: View };
  #life?: AbortController;

  constructor(readonly host: FiveLetters) {
    host.addController(this);
  }

  get root(): ShadowRoot {
    return this.host.shadowRoot!;
  }

  get grid(): GridElement | null | undefined {
    return this.host.shadowRoot?.querySelector('.board');
  }

  get store(): Store {
    return this.host.preview ? this.#previewStore : deviceStore;
  }

  get extras(): Extras {
    return Extras.at(this.opener.options.assets ?? '');
  }

  get strings(): Locale {
    return this.opener.strings;
  }

  get sitting(): ActiveGame | undefined {
    return this.opener.sitting;
  }

  get view(): View | undefined {
    const { puzzle, play } = this.sitting ?? {};
    if (!play || puzzle!.upcoming) return undefined;
    if (this.#viewed?.play !== play)
      this.#viewed = { play, view: puzzle!.game.view(play.board, play.save.draft) };
    return this.#viewed.view;
  }

  get state(): State {
    const { sitting, options, error } = this.opener;
    return sitting
      ? stateOf(sitting, this.host.debug)
      : blankState(options, error ? 'error' : 'loading');
  }

  readonly load = <Extra>(name: string): Promise<Extra> => loaderFor(this.opener.wanted())(name);

  readonly redraw = (): void => this.host.requestUpdate();

  emit(type: keyof FiveLettersEventMap, more?: object): void {
    this.host.dispatchEvent(
      new CustomEvent(type, {
        bubbles: true,
        composed: true,
        detail: { state: this.state, ...more },
      }),
    );
  }

  /** Takes up what another tab or widget has stored. An event that names no key may have changed any. */
  readonly sync = (event?: Event): void => {
    const { sitting } = this;
    const key = changedKey(event);
    if (event) sitting?.historyCache.outdate(key);
    if (sitting?.sync()) this.player.reset();
    // This widget's own press, which it draws itself.
    else if (key && key === sitting?.puzzle.key) return;
    this.panels.refresh();
    void this.afterword.count();
    this.redraw();
  };

  attributesChanged(): void {
    this.opener.check();
    this.errands.whenIdle();
  }

  hostConnected(): void {
    const { signal } = (this.#life = new AbortController());
    // A page that comes back from the browser's history has heard no events meanwhile, nor has a widget that was out of the page.
    for (const type of ['storage', STORE_EVENT, 'pageshow'])
      addEventListener(type, this.sync, { signal });
    addEventListener('hashchange', this.opener.check, { signal });
    addEventListener('online', this.errands.run, { signal });
    watchLanguage(this.host, this.opener.check, signal);
    this.keys.listen(signal);
    this.clock.listen(signal);
    if (!this.host.hasUpdated) return;
    this.sitting?.historyCache.outdate();
    this.attributesChanged();
    this.clock.wake();
  }

  hostDisconnected(): void {
    this.#life?.abort();
  }

  hostUpdate(): void {
    this.#viewed = undefined;
    this.settings = settingsOf(this.store);
    this.messages.claimWarning();
    this.focus.note();
    this.afterword.follow();
  }

  hostUpdated(): void {
    this.focus.settle();
  }
}
