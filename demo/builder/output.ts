// Shows the snippets, and copies them.
import { find } from '../common/dom.js';
import type { Design, Fields } from './design.js';
import type { Sentences } from './en.js';
import { toHtml, toNode } from './markup.js';
import { iframeSnippet, linkTo, LONGEST_LINK, scriptSnippet } from './snippets.js';
import { teaserOf } from './teaser.js';

const TEASER_BOXES = { 'text/html': 'email', 'text/plain': 'text' };

const box = (name: string): HTMLTextAreaElement => find(`#${name}-code`);

/** With a fault, says why there is nothing to copy. */
export function showOutput(
  design: Design,
  { form, listens }: Fields,
  fault: string | undefined,
  strings: Sentences,
): void {
  const teaser = teaserOf(design);
  const link = { iframe: linkTo('embed.html', design), email: teaser.link }[form!] ?? '';
  const reason = fault
    ? strings.blocked(fault)
    : link.length > LONGEST_LINK
      ? strings.longLink
      : '';
  if (find('#blocked').textContent !== reason) find('#blocked').textContent = reason;
  const { markup, text } = teaser;
  const codes = {
    script: scriptSnippet(design),
    iframe: iframeSnippet(design, !!listens),
    email: toHtml(markup),
    text,
  };
  for (const [name, code] of Object.entries(codes)) box(name).value = reason ? '' : code;
  for (const button of document.querySelectorAll<HTMLButtonElement>('[data-copy]'))
    button.disabled = !!reason;
  for (const status of document.querySelectorAll('.copied')) status.textContent = '';
  find('#teaser').replaceChildren(reason ? '' : toNode(markup));
  find('#teaser a')?.setAttribute('target', '_blank');
}

/** Whether it worked. If not, what was wanted is left selected. */
async function copy(name: string): Promise<boolean> {
  try {
    if (name !== 'teaser') await navigator.clipboard.writeText(box(name).value);
    else {
      const forms = Object.entries(TEASER_BOXES).map(([type, from]) => [
        type,
        new Blob([box(from).value], { type }),
      ]);
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(forms))]);
    }
    return true;
  } catch {
    if (name === 'teaser') getSelection()!.selectAllChildren(find('#teaser'));
    else box(name).select();
    return document.execCommand('copy');
  }
}

export function offerCopies(sentences: () => Sentences): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-copy]')) {
    button.addEventListener('click', async () => {
      const copied = await copy(button.dataset.copy!);
      for (const status of document.querySelectorAll('.copied')) status.textContent = '';
      button.nextElementSibling!.textContent = copied ? sentences().copied : sentences().selected;
    });
  }
}
