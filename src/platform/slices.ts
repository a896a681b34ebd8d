// Runs long work in slices, so that the page never blocks.

const SLICE = 8;

export const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Visits each item, pausing every few milliseconds. Stops early when `wanted` turns false. */
export async function inSlices<Item>(
  items: Iterable<Item>,
  visit?: (item: Item) => void,
  wanted = (): boolean => true,
): Promise<void> {
  // The caller's task has done other work already, so the first slice is one item.
  let since = -SLICE;
  for (const item of items) {
    visit?.(item);
    if (performance.now() - since < SLICE) continue;
    await pause();
    if (!wanted()) return;
    since = performance.now();
  }
}
