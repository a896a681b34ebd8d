// Adds the styles of a panel that has come as an extra to the element's own.
import { adoptStyles, css, type ReactiveController } from 'lit';
import { styles } from '../styles/styles.js';
import type { GameHost } from './host.js';

export class PanelStylesController implements ReactiveController {
  #styledPanelId?: number;

  constructor(private readonly host: GameHost) {
    host.addController(this);
  }

  hostUpdated(): void {
    const { panel } = this.host.snapshot;
    if (panel?.body.kind !== 'extra' || panel.id === this.#styledPanelId) return;
    this.#styledPanelId = panel.id;
    adoptStyles(this.host.shadowRoot!, [...styles, panel.body.content.styles(css)]);
  }
}
