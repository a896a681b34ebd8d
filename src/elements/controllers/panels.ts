// Opens and closes the one panel that can cover the board.
import { adoptStyles } from 'lit';
import type { PanelContent } from '../../panels/panel.js';
import { sheetFor } from '../sheets.js';
import { styles } from '../styles/styles.js';
import type { Widget } from '../widget.js';

export interface Panel {
  name: string;
  title: string;
  /** Neither of these is set while it loads. */
  sheet?: PanelContent;
  error?: Error;
}

export class Panels {
  current?: Panel;
  #returnTo?: Element | null;

  constructor(private readonly widget: Widget) {}

  /** `from` is the button that asked, which not every browser focuses by itself. */
  async open(name: string, title: string, from?: Element, sheet?: PanelContent): Promise<void> {
    const { root, focus, errands, messages, redraw } = this.widget;
    this.#returnTo = from ?? (this.current ? this.#returnTo : root.activeElement);
    const panel: Panel = (this.current = { name, title, sheet });
    messages.flash('');
    focus.after(
      () => root.querySelector('.sheet textarea[readonly]') ?? root.querySelector('.sheet'),
    );
    if (this.widget.extras.present === undefined) void errands.run();
    try {
      const made = sheet ?? sheetFor(this.widget, name);
      panel.sheet = made instanceof Promise ? await made : made;
      if (panel === this.current && panel.sheet.styles)
        adoptStyles(root, [...styles, panel.sheet.styles]);
    } catch (error) {
      panel.error = error as Error;
    }
    redraw();
  }

  readonly close = (): void => {
    const target = this.#returnTo;
    this.drop();
    this.widget.focus.after(() => (target?.isConnected ? target : undefined));
  };

  /** Closes without a word to the focus, as when the puzzle changes. */
  drop(): void {
    this.current = this.#returnTo = undefined;
  }

  refresh(): void {
    this.current?.sheet?.refresh?.();
  }
}
