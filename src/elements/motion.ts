// The three movements of tiles. Where motion is unwelcome there are none, and nothing waits.

const TURN = 300;
const STAGGER = 130;

const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Turns tiles over one after another, and resolves when the last one has turned. */
export function turn(tiles: Element[]): Promise<unknown> {
  const turns = (isStill() ? [] : tiles).map((tile, index) => {
    const delay = index * Math.min(STAGGER, (6 * STAGGER) / tiles.length);
    // The mark is hidden until the tile is edge on. Not by animating the background, which can crash Chromium later on.
    const veil = tile.animate(null, delay + TURN / 2);
    tile.toggleAttribute('data-veiled', true);
    veil.onfinish = veil.oncancel = () => tile.removeAttribute('data-veiled');
    return tile.animate(
      { transform: ['none', 'scaleY(0)', 'none'], easing: ['ease-in', 'ease-out'] },
      { duration: TURN, delay },
    ).finished;
  });
  return Promise.allSettled(turns);
}

export function bounce(tiles: Element[]): void {
  if (isStill()) return;
  tiles.forEach((tile, index) =>
    tile.animate(
      { translate: ['0 0', '0 -22%', '0 4%', '0 0'], easing: 'ease-in-out' },
      { duration: 480, delay: (index * 400) / tiles.length },
    ),
  );
}

export function shake(row: Element): void {
  if (!isStill())
    row.animate({ translate: [0, -6, 6, -4, 4, 0].map((offset) => `${offset}px`) }, 320);
}
