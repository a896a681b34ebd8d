// Form fields that the editor and its hosts share.
import { html, nothing, type TemplateResult } from 'lit';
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

/** The second half of a double click does nothing: it would pass over an issue, or a week. */
export function button(text: string, onPress: () => unknown, kind = ''): TemplateResult {
  const onClick = ({ detail: clicks }: MouseEvent): unknown => clicks > 1 || onPress();
  return html`<button type="button" class=${kind} @click=${onClick}>${text}</button>`;
}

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

interface DateField {
  id: string;
  value: string;
  label?: string;
  faultId?: string;
  onChange(date: string): void;
}

/** Fields whose date is being typed. Each key gives them another date: the year 2, 20, 202… */
const typedIn = new WeakSet<EventTarget>();

/** A date from the picker counts at once. A typed one counts at Enter, or on leaving the field. */
export function dateField({ id, value, label, faultId, onChange }: DateField): TemplateResult {
  function finish({ target }: Event): void {
    const field = target as HTMLInputElement;
    typedIn.delete(field);
    if (field.value !== value) onChange(field.value);
  }

  function onKey(event: KeyboardEvent): void {
    typedIn.add(event.target!);
    if (event.key !== 'Enter') return;
    // Otherwise the same press would answer any question that the new date raises.
    event.preventDefault();
    finish(event);
  }

  function onFieldChange(event: Event): void {
    if (!typedIn.has(event.target!)) finish(event);
  }

  return html`<input
    id=${id}
    type="date"
    min="2026-01-01"
    max="9999-12-31"
    data-part="date"
    aria-label=${label ?? nothing}
    aria-invalid=${faultId ? 'true' : 'false'}
    aria-describedby=${faultId ?? nothing}
    .value=${live(value)}
    @pointerdown=${({ target }: Event) => typedIn.delete(target!)}
    @keydown=${onKey}
    @change=${onFieldChange}
    @blur=${finish}
  />`;
}
