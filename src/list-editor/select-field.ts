// A labelled choice among named values.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export type Choices = [value: string, text: string][];

/** The options of a `<select>`. They follow `chosen` even after a choice that was turned down. */
export function options(choices: Choices, chosen: string): TemplateResult[] {
  return choices.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
}

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

interface SelectField<Value> {
  id: string;
  label: string;
  choices: Choices;
  chosen: string;
  onChange(value: Value): void;
}

export function selectField<Value extends string>(field: SelectField<Value>): TemplateResult {
  const { id, label, choices, chosen, onChange } = field;
  return html`<div>
    <label for=${id}>${label}</label>
    <select id=${id} name=${id} @change=${(event: Event) => onChange(valueOf(event) as Value)}>
      ${options(choices, chosen)}
    </select>
  </div>`;
}
