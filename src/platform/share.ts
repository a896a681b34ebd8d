// Hands a text on: to the share sheet on a phone, and otherwise to the clipboard.

import { focusInPlace } from './dom.js';
import type { Delivery } from './platform.js';

/** Firefox on Android has been known to drop the text from its share sheet. */
const hasShareSheet = (): boolean =>
  !!navigator.share &&
  !/Firefox/.test(navigator.userAgent) &&
  (/Android|iPhone|iPad|Mobi/.test(navigator.userAgent) || matchMedia('(pointer: coarse)').matches);

/**
 * The old way, which still works over plain http and in frames that lack the clipboard permission.
 */
function copyBySelection(text: string, root: ShadowRoot): boolean {
  const focused = root.activeElement;
  const box = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  root.append(box);
  try {
    focusInPlace(box);
    box.select();
    return document.execCommand('copy');
  } catch {
    return false;
  } finally {
    box.remove();
    focusInPlace(focused);
  }
}

export async function copy(text: string, root: ShadowRoot): Promise<Delivery> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return copyBySelection(text, root) ? 'copied' : 'failed';
  }
}

export async function share(text: string, root: ShadowRoot): Promise<Delivery> {
  if (hasShareSheet()) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      // The second name is for a tap while the sheet is still open.
      if (/AbortError|InvalidStateError/.test((error as Error).name)) return 'cancelled';
    }
  }
  return copy(text, root);
}
