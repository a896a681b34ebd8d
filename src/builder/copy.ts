// Puts a snippet or an email on the clipboard.
import { find } from '../site/dom.js';

/** Says whether it worked. If not, the box's text is left selected. */
export async function copyBox(id: string): Promise<boolean> {
  const box = find<HTMLTextAreaElement>(`#${id}`);
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.select();
    return document.execCommand('copy');
  }
}

/** Copies the teaser as it looks, with plain text for where that is not taken. */
export async function copyFormatted(html: string, text: string): Promise<boolean> {
  try {
    // eslint-disable-next-line compat/compat -- Without it, the selection is copied below.
    const item = new ClipboardItem({
      'text/html': new Blob([html], { type: 'text/html' }),
      'text/plain': new Blob([text], { type: 'text/plain' }),
    });
    await navigator.clipboard.write([item]);
    return true;
  } catch {
    getSelection()!.selectAllChildren(find('#teaser'));
    return document.execCommand('copy');
  }
}
