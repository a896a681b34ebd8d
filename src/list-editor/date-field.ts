// A date field that reports a date only once it is finished.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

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
