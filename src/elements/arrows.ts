// Arrow keys over rows of things, of which one is the tab stop.
import { isShortcut } from '../platform/keystroke.js';

const STEPS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));

/**
 * The place to which a key moves the cursor, or nothing if it is no such key. Places are counted
 * row by row, and `lengths` are those of the rows.
 */
export function placeAfter(
  event: KeyboardEvent,
  place: number,
  lengths: number[],
): number | undefined {
  const step = STEPS[event.key];
  if (!step || isShortcut(event)) return undefined;
  event.preventDefault();
  const starts = lengths.map((_, row) =>
    lengths.slice(0, row).reduce((sum, length) => sum + length, 0),
  );
  const from = starts.findLastIndex((start) => start <= place);
  const row = clamp(from + step[0], lengths.length);
  return starts[row] + clamp(place - starts[from] + step[1], lengths[row]);
}
