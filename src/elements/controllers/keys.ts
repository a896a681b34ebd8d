// Decides which physical keys are the game's.
import { inputsOf, isShortcut } from '../../platform/keystroke.js';
import { withHosts } from '../../platform/hosts.js';
import type { Widget } from '../widget.js';

/** A widget with less than this share of itself showing is not in view. */
const IN_VIEW = 0.25;
const CONTROLS = 'button, a, input, select, textarea';

/** The widgets on the page, the one last played first. */
let rivals: Keys[] = [];

const isCharacter = ({ key = '' }: KeyboardEvent): boolean => /^\S$/u.test(key.normalize());

export class Keys {
  /** What a click left the focus on. Enter there is meant for the row, not for another click. */
  #pointed?: Element | null;

  constructor(private readonly widget: Widget) {}

  listen(signal: AbortSignal): void {
    for (const type of ['keydown', 'keypress', 'keyup'] as const)
      addEventListener(type, this.#capture, { signal, capture: true });
    addEventListener('keydown', this.#unclaimed, { signal });
    rivals.push(this);
    signal.addEventListener('abort', () => (rivals = rivals.filter((rival) => rival !== this)));
  }

  prefer(): void {
    rivals.sort((a, b) => +(b === this) - +(a === this));
  }

  readonly clicked = async ({ detail }: MouseEvent): Promise<void> => {
    await this.widget.host.updateComplete;
    this.#pointed = detail ? this.widget.root.activeElement : undefined;
  };

  get #isPlaying(): boolean {
    const { sitting, panels } = this.widget;
    return !!sitting && !sitting.puzzle.upcoming && sitting.result === undefined && !panels.current;
  }

  /** Characters typed inside are taken on their way down, before any of the page's shortcuts. */
  readonly #capture = (event: KeyboardEvent): void => {
    const { widget } = this;
    if (/^(Tab|Arrow|Escape)/.test(event.key)) this.#pointed = undefined;
    if (
      !(widget.root.activeElement || event.target === widget.host) ||
      isShortcut(event) ||
      !isCharacter(event)
    )
      return;
    event.stopImmediatePropagation();
    if (event.type === 'keydown') this.#type(event);
  };

  /** Any other key, once the inner elements have had it. */
  readonly inside = (event: KeyboardEvent): void => {
    const { panels, root, view, grid, player } = this.widget;
    const { key } = event;
    const target = event.composedPath()[0] as Element;
    if (isShortcut(event) || key === 'Tab' || (key === 'Escape' && !panels.current)) return;
    event.stopPropagation();
    if (event.type !== 'keydown') return;
    if (key === 'Escape') panels.close();
    if (key === 'Escape' || (key === 'Enter' && event.repeat && !target.matches('textarea')))
      event.preventDefault();
    if (!this.#isPlaying || event.defaultPrevented) return;

    const isOnControl = target.matches(CONTROLS) && root.activeElement !== this.#pointed;
    if (isOnControl && key !== 'Backspace') return;
    if (!view!.grid.pressable || !/^(Enter| |Arrow.*)$/.test(key)) return this.#type(event);
    event.preventDefault();
    if (!key.startsWith('Arrow') && !event.repeat) {
      if (!view!.keys.off?.includes('action')) player.press(view!.keys.action);
      else if (root.activeElement === grid) player.press(grid!.cursor);
    }
    grid!.focus();
  };

  /** A key that was pressed with nothing in focus, and that the page did not want. */
  readonly #unclaimed = (event: KeyboardEvent): void => {
    const { sitting, grid } = this.widget;
    const { activeElement, body } = document;
    if (
      event.defaultPrevented ||
      isShortcut(event) ||
      (activeElement ?? body) !== body ||
      body.isContentEditable
    )
      return;
    const [input] = inputsOf(event);
    if (
      !input ||
      input === 'draw' ||
      (input.length > 1 && !sitting?.play.save.draft) ||
      (input === 'enter' && event.repeat)
    )
      return;
    const shares = rivals.map((rival) => rival.#shareInView());
    const best = shares[0] >= 0.5 ? 0 : shares.indexOf(Math.max(...shares));
    if (rivals[best] !== this || shares[best] < IN_VIEW) return;
    this.#play(event);
    if (input === 'enter' && grid?.grid.pressable) grid.focus();
  };

  #shareInView(): number {
    const { host } = this.widget;
    const isInert = withHosts(host).some((inner) => inner.closest('[inert]'));
    const isOutOfReach = isInert || host.checkVisibility?.({ visibilityProperty: true }) === false;
    if (host.keys === 'focus' || !this.#isPlaying || isOutOfReach) return 0;
    const { top, bottom, left, right, width, height } = host.getBoundingClientRect();
    const share = (from: number, to: number, size: number, room: number): number =>
      Math.max(0, Math.min(to, room) - Math.max(from, 0)) / Math.min(size, room);
    return share(top, bottom, height, innerHeight) * share(left, right, width, innerWidth) || 0;
  }

  /** Someone who types has left the button that they were on, so Enter must not press it. */
  #type(event: KeyboardEvent): void {
    const { root, grid, sitting } = this.widget;
    if (
      this.#isPlaying &&
      this.#play(event) &&
      sitting!.result === undefined &&
      root.activeElement !== grid
    )
      grid?.focus();
  }

  /** Says whether the key meant anything. */
  #play(event: KeyboardEvent): boolean {
    const inputs = inputsOf(event);
    if (inputs.length) event.preventDefault();
    for (const input of inputs) this.widget.player.press(input);
    return inputs.length > 0;
  }
}
