// A text to copy, with its button.
import { html, nothing, type TemplateResult } from 'lit';
import { copyBox } from '../copy.js';
import type { View } from '../view.js';

interface CopyButton {
  id: string;
  label: string;
  isOff: boolean;
  copy(): Promise<boolean>;
}

export function copyButton({ desk, strings }: View, button: CopyButton): TemplateResult {
  const { id, label, isOff, copy } = button;
  const { copied } = desk.passing;
  const outcome = copied?.isDone ? strings.copied : strings.selected;

  async function onClick(): Promise<void> {
    const isDone = await copy();
    desk.markPublished();
    desk.tell({ copied: { button: id, isDone } });
  }

  return html`<div class="actions">
    <button type="button" class="main" ?disabled=${isOff} @click=${onClick}>${label}</button>
    <p class="copied" role="status">${copied?.button === id ? outcome : nothing}</p>
  </div>`;
}

interface CodeBox {
  id: string;
  /** The box's name for a screen reader. */
  name: string;
  button: string;
  /** Empty while there is nothing to copy. */
  code: string;
}

export function codeBox(view: View, { id, name, button, code }: CodeBox): TemplateResult {
  return html`<div>
    <textarea
      id=${id}
      rows="5"
      readonly
      aria-label=${name}
      .value=${code}
      @copy=${() => view.desk.markPublished()}
    ></textarea>
    ${copyButton(view, { id, label: button, isOff: !code, copy: () => copyBox(id) })}
  </div>`;
}
