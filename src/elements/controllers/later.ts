// Fetches the extra that draws panels and results, and stands in for it until it has come.
import { html, type CSSResult, type ReactiveController } from 'lit';
import type { Platform } from '../../platform/platform.js';
import type { PageOptions } from '../../session/options.js';
import { failureStrings, servicesFor } from '../../session/services.js';
import type { PanelBody, Result } from '../../session/snapshot.js';
import { waiting, type Context } from '../templates/controls.js';
import type { GameHost } from './host.js';

/** Draws the inside of a panel and of a result. */
export interface Later {
  panel(body: PanelBody, context: Context): unknown;
  result(shown: Result, context: Context): unknown;
  styles: CSSResult[];
}

declare module '../../engine/extras.js' {
  interface Extras {
    later: Later;
  }
}

export class LaterController implements ReactiveController {
  /** Set by the entry that holds the extra itself, and once any widget has fetched it. */
  static extra?: Later;

  #loading?: Promise<void>;
  #error?: Error;
  #isAskedWhenIdle = false;

  readonly #standIn: Later = {
    panel: (_, context) => this.#excuse(context),
    result: (_, context) => this.#excuse(context),
    styles: [],
  };

  constructor(
    private readonly host: GameHost,
    private readonly platform: Platform,
    private readonly options: () => PageOptions,
  ) {
    host.addController(this);
  }

  get current(): Later {
    return LaterController.extra ?? this.#standIn;
  }

  /** Resolves when whatever is on show has been drawn, or has failed to load. */
  async drawn(): Promise<void> {
    if (this.#isNeeded) await this.#loading;
    await this.host.updateComplete;
  }

  hostUpdated(): void {
    if (LaterController.extra) return;
    if (this.#isNeeded) {
      if (!this.#error) this.#load();
    } else if (this.host.snapshot.board && !this.#isAskedWhenIdle) {
      this.#isAskedWhenIdle = true;
      this.platform.clock.whenIdle(() => this.#load());
    }
  }

  get #isNeeded(): boolean {
    const { panel, board } = this.host.snapshot;
    return !!(panel || board?.result);
  }

  #load(): void {
    this.#loading ??= servicesFor(this.options(), this.platform, this.platform.store)
      .load('later')
      .then(
        (extra) => void (LaterController.extra = extra),
        // A failure that nobody has seen is tried again when the extra is needed.
        (error: Error) => void (this.#error = this.#isNeeded ? error : undefined),
      )
      .finally(() => {
        this.#loading = undefined;
        this.host.requestUpdate();
      });
  }

  readonly #retry = (): void => {
    this.platform.reloadIfOutdated();
    this.#error = undefined;
    this.host.requestUpdate();
  };

  #excuse({ strings }: Context): unknown {
    if (!this.#error) return waiting(strings.loading);
    const { retry } = failureStrings(this.options());
    return html`<div class="standby">
      <p part="message" role="alert">${this.#error.message}</p>
      <button part="button" class="button main" @click=${this.#retry}>${retry}</button>
    </div>`;
  }
}
