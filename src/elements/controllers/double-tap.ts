// Keeps the second tap of a double tap from confirming a question, or from pressing whatever the
// first tap has brought under the finger.
import type { ReactiveController, ReactiveElement } from 'lit';

const WITHIN_MS = 600;
const WITHIN_PIXELS = 32;

/** The keyboard and the grid each count as one, so that quick typing is never a double tap. */
const CONTROLS = 'button, a, label, select, fl-keyboard, fl-grid';

interface Tap {
  control?: Element | null;
  /** Lit may use the same element for another button, so its words are kept too. */
  text?: string | null;
  x: number;
  y: number;
  time: number;
}

export class DoubleTapController implements ReactiveController {
  #last?: Tap;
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
    const control = (target as Element).closest(CONTROLS);
    const tap = { control, text: control?.textContent, x, y, time };
    const last = this.#last;
    const isSecond = last && (count > 1 || this.#followsClosely(tap, last));
    if (
      control &&
      isSecond &&
      (control.matches('[data-confirms]') || this.#hasGone(last, control))
    ) {
      event.preventDefault();
      event.stopPropagation();
      // A third tap is no more deliberate than the second.
      this.#last = { ...last, x, y, time };
    } else {
      this.#last = tap;
    }
  };

  /** Phones do not all count taps as a mouse counts clicks. */
  #followsClosely({ x, y, time }: Tap, last: Tap): boolean {
    const distance = Math.hypot(x - last.x, y - last.y);
    return this.#isTouch && time - last.time < WITHIN_MS && distance < WITHIN_PIXELS;
  }

  /** Whether what the last tap pressed has given its place to something else. */
  #hasGone({ control, text, x, y }: Tap, pressed: Element): boolean {
    const there =
      pressed === control
        ? pressed
        : this.host.shadowRoot!.elementFromPoint(x, y)?.closest(CONTROLS);
    return there !== control || there?.textContent !== text;
  }
}
