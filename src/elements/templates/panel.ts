// A panel's title, its way out, and whatever it holds.
import { html, type TemplateResult } from 'lit';
import { LOAD_FAILURE } from '../../locales/languages.js';
import type { Panel } from '../controllers/panels.js';
import type { Widget } from '../widget.js';
import { button } from './button.js';
import { icon } from './icons.js';

export function panel(
  { strings, panels, opener }: Widget,
  { name, title, sheet, error }: Panel,
): TemplateResult {
  const inside = error
    ? html`<p part="message" role="alert">${error.message}</p>
        ${button(LOAD_FAILURE[opener.lang].retry, () => panels.open(name, title), 'main')}`
    : (sheet?.draw() ?? html`<p class="waiting" role="status">${strings.loading}</p>`);
  return html`<div part="panel" role="dialog" aria-label=${title}>
    <h3 .textContent=${title}></h3>
    <button class="tool" aria-label=${strings.close} @click=${panels.close}>
      ${icon('close')}
    </button>
    <div class="sheet" role="group" aria-label=${title} tabindex="0">${inside}</div>
  </div>`;
}
