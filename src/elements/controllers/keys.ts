// Plays the physical keys that are pressed while the focus is inside the widget.
import type { ReactiveController } from 'lit';
import { windowOf } from '../../platform/dom.js';
import { isShortcut, noteKey } from '../keystroke.js';
import type { Board } from '../../session/snapshot.js';
import { boardInPlay, gridOf, isGridKey, playKey, pressOnGrid, type GameHost } from './host.js';

const KEY_EVENTS = ['keydown', 'keypress', 'keyup'] as const;
const CONTROLS = 'button, a, input, select, textarea';

const isCharacter = ({ key = '' }: KeyboardEvent): boolean => /^\S$/u.test(key.normalize());

export class KeysController implements ReactiveController {
  /** What a click left the focus on. Enter there is meant for the row, not for another click. */
  #clicked?: Element | null;
  #connection?: AbortController;

  constructor(private readonly host: GameHost) {
    host.addController(this);
  }

  get #focused(): Element | null {
    return this.host.shadowRoot!.activeElement;
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const root = this.host.shadowRoot!;
    for (const type of KEY_EVENTS) {
      windowOf(this.host).addEventListener(type, (event) => this.#takeCharacter(event), {
        signal,
        capture: true,
      });
      root.addEventListener(type, (event) => this.#takeOther(event as KeyboardEvent), { signal });
    }
    root.addEventListener('click', (event) => this.#noteClick(event as MouseEvent), { signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  async #noteClick({ detail }: MouseEvent): Promise<void> {
    await this.host.updateComplete;
    // A click that was made by the keyboard has no `detail`.
    this.#clicked = detail ? this.#focused : undefined;
  }

  /** Takes a character on its way down from the window, before any of the page's shortcuts. */
  #takeCharacter(event: KeyboardEvent): void {
    if (event.type === 'keydown') noteKey(event);
    if (/^(Tab|Arrow|Escape)/.test(event.key)) this.#clicked = undefined;
    const isInside = !!this.#focused || event.target === this.host;
    if (!isInside || isShortcut(event) || !isCharacter(event)) return;
    event.stopImmediatePropagation();
    if (event.type === 'keydown') this.#type(event);
  }

  /** Takes any other key, once the inner elements have had it. */
  #takeOther(event: KeyboardEvent): void {
    const { key } = event;
    if (isShortcut(event) || key === 'Tab') return;
    if (key === 'Escape' && !this.host.snapshot.panel) return;
    event.stopPropagation();
    if (event.type !== 'keydown') return;

    const target = event.composedPath()[0] as Element;
    if (key === 'Escape') {
      event.preventDefault();
      return this.host.session.closePanel();
    }
    const isHeldEnter = key === 'Enter' && event.repeat;
    if (isHeldEnter && !target.matches('textarea')) event.preventDefault();

    const board = boardInPlay(this.host);
    if (board && !event.defaultPrevented) this.#playOther(event, target, board);
  }

  #playOther(event: KeyboardEvent, target: Element, board: Board): void {
    const isForControl = target.matches(CONTROLS) && this.#focused !== this.#clicked;
    if (isForControl && event.key !== 'Backspace') return;
    if (isGridKey(event, board)) pressOnGrid(this.host, event, board);
    else this.#type(event);
  }

  #type(event: KeyboardEvent): void {
    const { host } = this;
    if (!playKey(host, event)) return;
    // Someone who types has left the button that they were on, so Enter must not press it.
    const grid = gridOf(host);
    if (boardInPlay(host) && this.#focused !== grid) grid?.focus();
  }
}
