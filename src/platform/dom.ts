// An element's surroundings, through shadow roots, which `closest` and `parentElement` do not cross.

/** The element may have been moved into another document than the one that ran this script. */
export const windowOf = (element: Element): Window => element.ownerDocument.defaultView ?? window;

function hostOf(element: Element): Element | undefined {
  const root = element.getRootNode();
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}

/** The element, then the host of each shadow root that it is in. */
export function withHosts(element: Element): Element[] {
  const host = hostOf(element);
  return host ? [element, ...withHosts(host)] : [element];
}

/** The element, and everything that it is drawn inside, through slots too. */
export function withAncestors(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? hostOf(element);
  return parent ? [element, ...withAncestors(parent)] : [element];
}

export const inheritedLanguage = (element: Element): string | undefined =>
  withHosts(element)
    .map((inner) => inner.closest('[lang]')?.getAttribute('lang')?.trim())
    .find((lang) => lang !== undefined);

/** Calls back when that language may have changed, until the signal aborts. */
export function watchLanguage(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (const inner of withHosts(element))
    observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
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
