// A button that runs a command.
import { html, nothing, type TemplateResult } from 'lit';
import type { Actions, Button } from '../../session/snapshot.js';

function labelled(
  kind: string,
  { label, command, lang, confirms }: Button,
  actions: Actions,
): TemplateResult {
  return html`<button
    part="button"
    class="button ${kind}"
    lang=${lang ?? nothing}
    ?data-confirms=${!!confirms}
    @click=${() => actions.run(command)}
    .textContent=${label}
  ></button>`;
}

export const buttons = (all: Button[], actions: Actions): TemplateResult[] =>
  all.map((button) => labelled(button.isMain ? 'main' : '', button, actions));

/** The same, as the lines of a menu. */
export const entries = (all: Button[], actions: Actions): TemplateResult[] =>
  all.map((button) => labelled('entry', button, actions));
