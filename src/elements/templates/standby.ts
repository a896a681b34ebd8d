// What stands in for the board: a puzzle that is loading, has failed, or is still to come.
import { html, type TemplateResult } from 'lit';
import type { Actions, Standby } from '../../session/snapshot.js';
import { buttons } from './button.js';

export function standby(shown: Standby, isCovered: boolean, actions: Actions): TemplateResult {
  if (shown.isLoading) {
    return html`<div class="standby"><p class="waiting" role="status">${shown.message}</p></div>`;
  }
  return html`<div class="standby" ?inert=${isCovered}>
    <p part="message" role="alert" .textContent=${shown.message}></p>
    ${buttons(shown.buttons, actions)}
  </div>`;
}
