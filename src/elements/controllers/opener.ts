// Opens the puzzle that the attributes, the link and the player's choices from the menu call for.
import { loadGame } from '../../platform/games.js';
import { openGame } from '../../session/open.js';
import { challengeIn, gameOf, langOf, optionsOf, type Options } from '../../session/options.js';
import { inheritedLanguage } from '../../platform/page-language.js';
import type { ActiveGame } from '../../session/active-game.js';
import en, { type Locale } from '../../locales/en.js';
import { languageOf, type Lang } from '../../locales/languages.js';
import type { Widget } from '../widget.js';

export class Opener {
  options: Options = {};
  /** What the player has laid over the page's options. */
  chosen?: Options;
  sitting?: ActiveGame;
  error?: Error;
  strings: Locale = en;
  /** The language of `strings`, which lags while another one loads. */
  lang: Lang = 'en';
  #asked?: string;
  #linked = '';
  #opening?: Promise<void>;
  #settle?: () => void;
  #turn = 0;

  constructor(private readonly widget: Widget) {}

  /** The page's own options. */
  #pageOptions(): Options {
    const { host } = this.widget;
    const options: Options = { lang: languageOf(inheritedLanguage(host)) };
    // A link to another part of the page does not end a challenge.
    this.#linked = challengeIn(location.hash) ?? (location.hash && this.#linked);
    for (const name of optionsOf(gameOf({ game: `${host.game ?? ''}`.trim() }))) {
      const text = `${host[name] ?? ''}`;
      // Blank lines at the top of a list count when a bad entry's line is named.
      options[name] =
        name === 'words'
          ? text.trimEnd()
          : text.trim() || (name === 'challenge' ? this.#linked : '');
    }
    return options;
  }

  wanted(): Options {
    return { ...this.#pageOptions(), ...this.chosen };
  }

  /** Opens anew if the page now asks for something else. Out of the page, it has no language to ask for. */
  readonly check = (): void => {
    if (!this.widget.host.isConnected) return;
    const asked = JSON.stringify(this.#pageOptions());
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.chosen = undefined;
    void this.open();
  };

  /** Another puzzle of the list that is being played, unless the choice names a list. */
  readonly choose = (choice: Options): Promise<void> => {
    this.chosen = { ...this.chosen, challenge: '', mode: '', day: 'today', ...choice };
    return this.open();
  };

  /** Today's puzzle, of the page's own list. */
  readonly today = (): Promise<void> => {
    this.chosen = this.chosen?.lang ? { lang: this.chosen.lang } : {};
    return this.choose({});
  };

  /** The way out when a language's file does not come. */
  readonly inEnglish = (): Promise<void> => {
    this.chosen = { ...this.chosen, lang: 'en' };
    return this.open();
  };

  readonly open = (): Promise<void> =>
    (this.#opening = new Promise((settle) => {
      // Nobody is left waiting for a load that is no longer wanted.
      this.#settle?.();
      void this.#open(++this.#turn).finally((this.#settle = settle));
    }));

  async #open(turn: number): Promise<void> {
    const { widget } = this;
    const options = (this.options = this.wanted());
    this.sitting = this.error = undefined;
    widget.player.reset();
    widget.panels.drop();
    widget.redraw();
    try {
      const module = await loadGame(options);
      if (turn !== this.#turn) return;
      this.strings = module.locale ?? en;
      this.lang = langOf(options);
      const sitting = await openGame(options, module, this.strings, widget.store);
      if (turn !== this.#turn) return;
      // A player who asks for practice does not want the finished puzzle of last time.
      if (this.chosen?.mode) sitting.again();
      this.sitting = sitting;
    } catch (error) {
      if (turn !== this.#turn) return;
      this.error = error as Error;
    }
    widget.clock.start();
    widget.errands.whenIdle();
    await widget.player.present();
  }

  async ready(): Promise<void> {
    for (let awaited; ;) {
      await this.widget.host.updateComplete;
      this.check();
      if (awaited === this.#opening) return;
      await (awaited = this.#opening);
    }
  }
}
