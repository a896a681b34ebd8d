// Keeps the second tap of a double tap from confirming a question, or from pressing whatever the
// first tap has brought under the finger.
import type { ReactiveController, ReactiveElement } from 'lit';

const WITHIN_MS = 600;
const WITHIN_PIXELS = 32;

interface Click {
  control: Element | null;
  x: number;
  y: number;
  time: number;
}

export class DoubleTapController implements ReactiveController {
  #last?: Click;
  #isTouch = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    // Adding the same listener again does nothing, and both go when the element does.
    this.host.shadowRoot!.addEventListener('pointerdown', this.#notePointer, true);
    this.host.shadowRoot!.addEventListener('click', this.#checkClick, true);
  }

  readonly #notePointer = (event: Event): void => {
    this.#isTouch = (event as PointerEvent).pointerType !== 'mouse';
  };

  readonly #checkClick = (event: Event): void => {
    const { detail: count, clientX: x, clientY: y, timeStamp: time, target } = event as MouseEvent;
    // A click with no count was made by the keyboard or a screen reader.
    if (!count) return;
    const click = { control: (target as Element).closest('button, a'), x, y, time };
    const isSecond = count > 1 || this.#isSecondTap(click);
    const isNewControl = click.control !== this.#last?.control;
    const isGuarded = isNewControl || click.control?.hasAttribute('data-confirms');
    if (click.control && isSecond && isGuarded) {
      event.preventDefault();
      event.stopPropagation();
      // A third tap is no more deliberate than the second.
      this.#last = { ...click, control: this.#last?.control ?? null };
    } else {
      this.#last = click;
    }
  };

  /** Phones do not all count taps as a mouse counts clicks. */
  #isSecondTap({ x, y, time }: Click): boolean {
    const last = this.#last;
    if (!last || !this.#isTouch) return false;
    return time - last.time < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < WITHIN_PIXELS;
  }
}
