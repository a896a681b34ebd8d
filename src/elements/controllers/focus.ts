// Keeps the focus somewhere sensible once it is in the widget. It never takes it from the page.
import type { ReactiveController } from 'lit';
import { focusInPlace } from '../../platform/dom.js';
import type { Snapshot } from '../../session/snapshot.js';
import { gridOf, type GameHost } from './host.js';

function focus(element: Element | null | undefined): void {
  focusInPlace(element);
  if (element instanceof HTMLTextAreaElement) element.select();
}

export class FocusController implements ReactiveController {
  #drawn?: Snapshot;
  #focusedBeforeDrawing?: Element | null;
  /** Where the focus goes when the player closes the panel. */
  #panelOpener?: Element | null;

  constructor(private readonly host: GameHost) {
    host.addController(this);
  }

  /** Takes the focus because the page has asked for that. */
  enter(): void {
    focus(this.#find('.sheet') ?? gridOf(this.host) ?? this.#find('.frame'));
  }

  hostUpdate(): void {
    this.#focusedBeforeDrawing = this.host.shadowRoot!.activeElement;
  }

  hostUpdated(): void {
    const before = this.#drawn;
    const now = this.host.snapshot;
    this.#drawn = now;
    if (now.panel && now.panel.id !== before?.panel?.id) return this.#enterPanel(now, before);

    const wasPanelClosed = before?.panel && !now.panel && before.opening === now.opening;
    if (wasPanelClosed && this.#panelOpener?.isConnected) return focus(this.#panelOpener);
    if (this.#hasAidFilledRow(now, before)) return focus(gridOf(this.host));
    if (this.#isFocusLost(now, before)) {
      focus(this.#find('.sheet') ?? this.#find('.result') ?? this.#find('.frame'));
    }
  }

  #enterPanel(now: Snapshot, before?: Snapshot): void {
    // Not every browser focuses a button that is clicked, so the header's button is looked up.
    const headerButton = this.#find(`[data-panel="${now.panel!.name}"]`);
    if (headerButton) this.#panelOpener = headerButton;
    else if (!before?.panel) this.#panelOpener = this.#focusedBeforeDrawing;
    focus(this.#find('.sheet textarea[readonly]') ?? this.#find('.sheet'));
  }

  /** After a hint, Enter should play the word and not ask for another hint. */
  #hasAidFilledRow({ board }: Snapshot, before?: Snapshot): boolean {
    const isOnAid = !!this.#focusedBeforeDrawing?.matches('.aid:not([data-confirms])');
    return isOnAid && !!board?.hasDraft && board.presses !== before?.board?.presses;
  }

  /** The focused element has gone, or it is a board whose game has just ended. */
  #isFocusLost(now: Snapshot, before?: Snapshot): boolean {
    const focused = this.#focusedBeforeDrawing;
    if (!focused) return false;
    if (!this.host.shadowRoot!.activeElement) return true;
    const isResultNew = !!now.board?.result && !before?.board?.result;
    return isResultNew && focused.matches('.board, .frame');
  }

  #find(selector: string): Element | null | undefined {
    return this.host.shadowRoot?.querySelector(selector);
  }
}
