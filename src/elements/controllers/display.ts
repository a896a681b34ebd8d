// Tells the style sheets what some browsers' CSS cannot: a box's size, and whether it is dark.
import type { ReactiveController, ReactiveElement } from 'lit';

/** The same limits as the container query in styles/play.ts. */
const SIDEWAYS = { minWidth: 520, maxHeight: 460 };

/** Stands in for container units and queries, which came with iOS 16 and Chrome 105. */
export class SizeController implements ReactiveController {
  #observer?: ResizeObserver;

  /** `selector` finds the box in the host's shadow root. Without one, the box is the host. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly selector?: string,
  ) {
    host.addController(this);
  }

  async hostConnected(): Promise<void> {
    if (CSS.supports('(container-type: size) and (width: 1cqw)')) return;
    const { host, selector } = this;
    await host.updateComplete;
    const box = selector ? host.renderRoot.querySelector<HTMLElement>(selector)! : host;
    this.#observer ??= new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      box.style.setProperty('--_cqw', `${width / 100}px`);
      box.style.setProperty('--_cqh', `${height / 100}px`);
      const isSideways = width >= SIDEWAYS.minWidth && height <= SIDEWAYS.maxHeight;
      box.toggleAttribute('data-sideways', isSideways);
    });
    if (host.isConnected) this.#observer.observe(box);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}

/**
 * Stands in for `light-dark()`, which came with iOS 17.5 and Chrome 123. It also notices Chromium's
 * forced dark mode, which turns dark letters white whatever is behind them.
 */
export class SchemeController implements ReactiveController {
  #prefersDark?: MediaQueryList;
  #markedTheme?: string;
  #hasLightDark?: boolean;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  get #frame(): HTMLElement | null {
    return this.host.renderRoot.querySelector('.frame');
  }

  hostConnected(): void {
    this.#prefersDark = matchMedia('(prefers-color-scheme: dark)');
    this.#prefersDark.addEventListener('change', this.#mark);
  }

  hostDisconnected(): void {
    this.#prefersDark?.removeEventListener('change', this.#mark);
    this.#markedTheme = undefined;
  }

  hostUpdated(): void {
    // Reading styles takes time, so browsers that have `light-dark()` do it once for each theme.
    const theme = `${this.#frame?.dataset.theme}`;
    this.#hasLightDark ??= CSS.supports('color', 'light-dark(red, red)');
    if (theme === this.#markedTheme && this.#hasLightDark) return;
    this.#markedTheme = theme;
    requestAnimationFrame(this.#mark);
  }

  readonly #mark = (): void => {
    const frame = this.#frame;
    if (!frame) return;
    // The attribute changes the scheme that is about to be read.
    frame.removeAttribute('data-forced-dark');
    const prefersDark = !!this.#prefersDark?.matches;
    const meta = document.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
    const schemes = getComputedStyle(frame).colorScheme.replace('normal', meta?.content ?? '');
    const isDark = schemes.includes('dark') && (prefersDark || !schemes.includes('light'));

    // This element asks for the light scheme's text colour, which only force can make white.
    const probe = getComputedStyle(frame.querySelector('.scheme-probe')!);
    const isForcing = probe.color === 'rgb(255, 255, 255)';
    const isExempt = prefersDark && /dark|only/.test(schemes);
    const isForcedDark = isForcing && !isExempt;
    frame.toggleAttribute('data-forced-dark', isForcedDark);
    frame.toggleAttribute('data-dark', (isDark || isForcedDark) && !this.#hasLightDark);
  };
}
