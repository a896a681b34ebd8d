// Whatever a panel holds: a menu, the settings, notes, or an extra's own content.
import { html, type TemplateResult } from 'lit';
import type { Actions, PanelBody, Pending, Switch } from '../../session/snapshot.js';
import { buttons, type Context } from '../templates/controls.js';
import { notes } from './notes.js';

interface Select {
  name: 'theme' | 'layout';
  label: string;
  /** Each value's label. */
  options: Record<string, string>;
  chosen: string;
}

function toggle({ name, label, hint, isOn, isLocked }: Switch, actions: Actions): TemplateResult {
  function flip(): void {
    if (!isLocked) actions.changeSetting(name, !isOn);
  }
  return html`<div class="setting">
    <label for=${name}>${label}</label>
    <button
      part="button"
      id=${name}
      role="switch"
      aria-checked=${isOn}
      aria-disabled=${!!isLocked}
      aria-describedby="${name}-hint"
      @click=${flip}
    ></button>
    <p id="${name}-hint">${hint}</p>
  </div>`;
}

function select({ name, label, options, chosen }: Select, actions: Actions): TemplateResult {
  const change = ({ target }: Event): void =>
    actions.changeSetting(name, (target as HTMLSelectElement).value);
  const option = ([value, text]: [string, string]): TemplateResult =>
    html`<option value=${value} .selected=${value === chosen}>${text}</option>`;
  return html`<div class="setting">
    <label for=${name}>${label}</label>
    <select id=${name} @change=${change}>
      ${Object.entries(options).map(option)}
    </select>
  </div>`;
}

function settings(
  shown: Extract<PanelBody, { kind: 'settings' }>,
  context: Context,
): TemplateResult[] {
  const { strings, actions } = context;
  const selects: Select[] = [
    { name: 'theme', label: strings.theme, options: strings.themes, chosen: shown.theme },
  ];
  if (shown.layout) {
    selects.push({
      name: 'layout',
      label: strings.keyboard,
      options: strings.layouts,
      chosen: shown.layout,
    });
  }
  return [
    ...shown.switches.map((each) => toggle(each, actions)),
    ...selects.map((each) => select(each, actions)),
    ...buttons(shown.entries, context, 'entry'),
  ];
}

const missing = (reason?: string): TemplateResult[] =>
  reason ? [html`<p role="status" .textContent=${reason}></p>`] : [];

export function panel(
  body: Exclude<PanelBody, Pending>,
  context: Context,
): TemplateResult | TemplateResult[] {
  switch (body.kind) {
    case 'menu':
      return [...buttons(body.entries, context, 'entry'), ...missing(body.missing)];
    case 'question':
      return html`<p class="question" role="alert">${body.text}</p>
        <div class="buttons">${buttons(body.buttons, context)}</div>`;
    case 'settings':
      return [...settings(body, context), ...missing(body.missing)];
    case 'notes':
      return notes(body.notes, context);
    case 'copy':
      return html`<label>
        ${context.strings.copyByHand}
        <textarea readonly rows="9" translate="no" .value=${body.text}></textarea>
      </label>`;
    case 'extra':
      return body.content.draw(body.state, html);
  }
}
