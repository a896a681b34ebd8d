// Opens and closes panels, among them the one that shows a text when it cannot be copied.
import type { Choice } from '../engine/game.js';
import type { Delivery, Platform } from '../platform/platform.js';
import { OpenPanel } from './open-panel.js';
import type { SessionState } from './session-state.js';
import type { PanelName } from './snapshot.js';

export interface PanelsListener {
  onChange(): void;
  onChoice(choice: Choice): void;
}

export class Panels {
  constructor(
    private readonly state: SessionState,
    private readonly platform: Platform,
    private readonly listener: PanelsListener,
  ) {}

  open(name: PanelName, title: string): void {
    const { game, messages } = this.state;
    const { onChange, onChoice } = this.listener;
    if (!game) return;
    this.state.panel = new OpenPanel(name, title, game.active, onChange);
    messages.clearFlash();
    void this.state.panel.fill(name, {
      choose: onChoice,
      copy: (text) => this.deliver(text, 'copy'),
      share: (text) => this.deliver(text, 'share'),
    });
    onChange();
    // What a panel offers depends on whether the other files are there, so find that out now.
    if (game.active.services.extras.present === undefined) void game.background.run();
  }

  close(): void {
    this.state.panel = undefined;
    this.listener.onChange();
  }

  /** Shares or copies a text. If the browser refuses, shows the text to be copied by hand. */
  async deliver(text: string, way: 'share' | 'copy'): Promise<Delivery> {
    const delivery = await this.platform[way](text);
    const { game, messages, strings } = this.state;
    const { onChange } = this.listener;
    if (delivery === 'copied') messages.flash(strings.copied);
    if (delivery === 'failed' && game) {
      this.state.panel = new OpenPanel('copy', strings.share, game.active, onChange);
      this.state.panel.body = { kind: 'copy', text };
    }
    onChange();
    return delivery;
  }
}
