// The language that an element inherits from its page, through any shadow roots.
import { withHosts } from './hosts.js';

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
