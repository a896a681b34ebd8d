// Moves the focus and leaves the page where it is.

/** The element, and everything that it is drawn inside, through slots and shadow roots. */
function withAncestors(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const parent = element.assignedSlot ?? element.parentElement ?? host;
  return parent instanceof Element ? [element, ...withAncestors(parent)] : [element];
}

/** Browsers on Android ignore `preventScroll`, so whatever has scrolled is put back at once. */
export function focusInPlace(element: Element | null | undefined): void {
  if (!element) return;
  const boxes = withAncestors(element);
  const places = boxes.map((box) => ({ left: box.scrollLeft, top: box.scrollTop }));
  (element as HTMLElement).focus({ preventScroll: true });
  // Even a box that has not moved yet is told, since that cancels a smooth scroll.
  boxes.forEach((box, index) => box.scrollTo({ ...places[index], behavior: 'instant' }));
}
