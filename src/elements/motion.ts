// The three movements of tiles. Where motion is unwelcome there are none, and nothing waits.

const TURN_MS = 300;
const STAGGER_MS = 130;
const BOUNCE_MS = 480;
const CONFETTI_MS = 1100;
const CONFETTI_PIECES = 28;
const SHAKE_MS = 320;

const isMotionUnwelcome = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

function turnTile(tile: Element, delay: number): Promise<unknown> {
  // An attribute hides the mark until the tile is edge on. Animating the background would do the
  // same, but can crash Chromium.
  const unveil = (): void => tile.removeAttribute('data-veiled');
  const timer = tile.animate(null, delay + TURN_MS / 2);
  tile.toggleAttribute('data-veiled', true);
  timer.onfinish = unveil;
  timer.oncancel = unveil;
  const frames = { transform: ['none', 'scaleY(0)', 'none'], easing: ['ease-in', 'ease-out'] };
  return tile.animate(frames, { duration: TURN_MS, delay }).finished;
}

/** Turns tiles over one after another, and resolves when the last one has turned. */
export async function turn(tiles: Element[]): Promise<void> {
  if (isMotionUnwelcome()) return;
  // A long word takes no longer than one of six letters.
  const stagger = Math.min(STAGGER_MS, (6 * STAGGER_MS) / tiles.length);
  await Promise.allSettled(tiles.map((tile, index) => turnTile(tile, index * stagger)));
}

/** Throws one piece up and outward from the middle of a box, and lets it fall. */
function throwPiece(box: Element): void {
  const piece = box.appendChild(box.ownerDocument.createElement('i'));
  const [across, up] = [340 * (Math.random() - 0.5), 40 + 90 * Math.random()];
  const at = (x: number, y: number): string => `translate(${x}px, ${y}px) rotate(${3 * x}deg)`;
  const frames = {
    transform: [at(0, 0), at(0.6 * across, -up), at(across, 110 - up)],
    opacity: [1, 1, 0],
    easing: ['ease-out', 'ease-in'],
  };
  piece.animate(frames, CONFETTI_MS).onfinish = () => piece.remove();
}

/** Bounces the winning tiles, and fills a box with confetti. */
export function celebrate(tiles: Element[], box: Element): void {
  if (isMotionUnwelcome()) return;
  for (let count = 0; count < CONFETTI_PIECES; count++) throwPiece(box);
  const transform = [0, -22, 4, 0].map((percent) => `translateY(${percent}%)`);
  tiles.forEach((tile, index) => {
    const delay = (index * 400) / tiles.length;
    tile.animate({ transform, easing: 'ease-in-out' }, { duration: BOUNCE_MS, delay });
  });
}

export function shake(row: Element): void {
  if (isMotionUnwelcome()) return;
  const transform = [0, -6, 6, -4, 4, 0].map((pixels) => `translateX(${pixels}px)`);
  row.animate({ transform }, SHAKE_MS);
}
