// The player's settings.
import { html, type TemplateResult } from 'lit';
import type { Strings } from '../../languages/strings.js';
import type { Actions, PanelBody, Switch } from '../../session/snapshot.js';
import { entries } from './button.js';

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

export function settings(
  shown: Extract<PanelBody, { kind: 'settings' }>,
  strings: Strings,
  actions: Actions,
): TemplateResult[] {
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
    ...entries(shown.entries, actions),
  ];
}
