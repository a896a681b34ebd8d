// Keeps focus somewhere sensible once it is inside the widget. It never takes focus from the page.
import type { Widget } from '../widget.js';

export class Focus {
  #had?: Element | null;
  #hadResult?: Element | null;
  #wanted?: () => Element | null | undefined;

  constructor(private readonly widget: Widget) {}

  /** The page has asked for it. */
  enter(): void {
    const { root, grid } = this.widget;
    (root?.querySelector<HTMLElement>('.sheet') ?? grid ?? root?.querySelector('.frame'))?.focus({
      preventScroll: true,
    });
  }

  /** Moves focus after the next drawing. */
  after(find: () => Element | null | undefined): void {
    this.#wanted = find;
    this.widget.redraw();
  }

  note(): void {
    const { root } = this.widget;
    this.#had = root.activeElement;
    this.#hadResult = this.#had && root.querySelector('.result');
  }

  settle(): void {
    const { root } = this.widget;
    if (!this.#had && !this.#wanted) return;
    const result = root.querySelector('.result');
    const isResultNew = !!result && !this.#hadResult && !!this.#had?.matches('.board, .frame');
    const isLost = !root.activeElement || isResultNew;
    const target =
      this.#wanted?.() ??
      (isLost && (root.querySelector('.sheet') ?? result ?? root.querySelector('.frame')));
    this.#wanted = undefined;
    if (!target) return;
    (target as HTMLElement).focus({ preventScroll: true });
    if (target instanceof HTMLTextAreaElement) target.select();
  }
}
