// A panel's title, its way out, and whatever it holds.
import { html, type TemplateResult } from 'lit';
import type { Strings } from '../../languages/strings.js';
import type { Actions, Panel, PanelBody } from '../../session/snapshot.js';
import { buttons, entries } from './button.js';
import { icon } from './icons.js';
import { notes } from './notes.js';
import { settings } from './settings.js';

const missing = (reason?: string): TemplateResult[] =>
  reason ? [html`<p role="status" .textContent=${reason}></p>`] : [];

function inside(
  body: PanelBody,
  strings: Strings,
  actions: Actions,
): TemplateResult | TemplateResult[] {
  switch (body.kind) {
    case 'loading':
      return html`<p class="waiting" role="status">${strings.loading}</p>`;
    case 'error':
      return html`<p part="message" role="alert">${body.message}</p>
        ${buttons([body.retry], actions)}`;
    case 'menu':
      return [...entries(body.entries, actions), ...missing(body.missing)];
    case 'question':
      return html`<p class="question" role="alert">${body.text}</p>
        <div class="buttons">${buttons(body.buttons, actions)}</div>`;
    case 'settings':
      return [...settings(body, strings, actions), ...missing(body.missing)];
    case 'notes':
      return notes(body.notes, strings, actions);
    case 'copy':
      return html`<label>
        ${strings.copyByHand}
        <textarea readonly rows="9" translate="no" .value=${body.text}></textarea>
      </label>`;
    case 'extra':
      return body.content.draw(body.state, html);
  }
}

export const panel = ({ title, body }: Panel, strings: Strings, actions: Actions): TemplateResult =>
  html`<div part="panel" role="dialog" aria-label=${title}>
    <h3 .textContent=${title}></h3>
    <button
      part="button"
      class="tool"
      aria-label=${strings.close}
      @click=${() => actions.closePanel()}
    >
      ${icon('close')}
    </button>
    <div class="sheet has-more" role="group" aria-label=${title} tabindex="0">
      ${inside(body, strings, actions)}
      <div class="end"></div>
    </div>
  </div>`;
