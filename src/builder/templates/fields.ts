// The kinds of field on the builder's page. Each shows one of the puzzle's fields, and sets it.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Note } from '../notes.js';
import type { FieldName } from '../puzzle.js';
import { selectField, valueOf, type Choices } from '../../list-editor/select-field.js';
import type { View } from '../view.js';

export type Drawn = TemplateResult | typeof nothing;

const setter =
  ({ desk }: View, name: FieldName) =>
  (value: string): void =>
    desk.setFields({ [name]: value });

/** It stays in the page while empty, so that a screen reader announces its text when it comes. */
export function noteLine(id: string, note?: Note): TemplateResult {
  const kind = note ? `note ${note.kind}` : '';
  return html`<p id="${id}-note" class=${kind} role="status">${note?.text ?? nothing}</p>`;
}

const hintLine = (id: string, hint?: string): Drawn =>
  hint ? html`<p id="${id}-hint" class="hint">${hint}</p>` : nothing;

interface TextOptions {
  type?: 'text' | 'url' | 'date';
  hint?: string;
  maxLength?: number;
  /** Called when the writer leaves the field or presses Enter, having changed it. */
  onFinish?: () => void;
}

export function textField(
  view: View,
  name: FieldName,
  label: string,
  { type = 'text', hint, maxLength, onFinish }: TextOptions = {},
): TemplateResult {
  const note = view.notes[name];
  return html`<div>
    <label for=${name}>${label}</label>
    <input
      id=${name}
      name=${name}
      type=${type}
      maxlength=${maxLength ?? nothing}
      max=${type === 'date' ? '9999-12-31' : nothing}
      aria-invalid=${note?.kind === 'fault' ? 'true' : 'false'}
      aria-describedby=${hint ? `${name}-hint ${name}-note` : `${name}-note`}
      .value=${live(view.fields[name])}
      @input=${(event: Event) => setter(view, name)(valueOf(event))}
      @change=${onFinish}
    />
    ${hintLine(name, hint)} ${noteLine(name, note)}
  </div>`;
}

export function choiceField(
  view: View,
  name: FieldName,
  label: string,
  choices: Choices,
  onChange = setter(view, name),
): TemplateResult {
  return selectField({ id: name, label, choices, chosen: view.fields[name], onChange });
}

export function radioField(
  view: View,
  name: FieldName,
  legend: string,
  choices: Choices,
): TemplateResult {
  const radios = choices.map(
    ([value, text]) =>
      html`<label>
        <input
          type="radio"
          name=${name}
          value=${value}
          .checked=${live(view.fields[name] === value)}
          @change=${() => setter(view, name)(value)}
        /><span translate=${name === 'game' ? 'no' : nothing}>${text}</span>
      </label>`,
  );
  return html`<fieldset class="choices">
    <legend>${legend}</legend>
    ${radios}
  </fieldset>`;
}

interface Tick {
  name: string;
  label: string;
  hint?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function tick({ name, label, hint, isOn, onChange }: Tick): TemplateResult {
  return html`<div>
    <label class="tick">
      <input
        type="checkbox"
        name=${name}
        aria-describedby=${hint ? `${name}-hint` : nothing}
        .checked=${live(isOn)}
        @change=${({ target }: Event) => onChange((target as HTMLInputElement).checked)}
      /><span>${label}</span>
    </label>
    ${hintLine(name, hint)}
  </div>`;
}

export function tickField(
  view: View,
  name: FieldName,
  label: string,
  { value = 'on', hint = '' } = {},
): TemplateResult {
  const onChange = (isOn: boolean): void => setter(view, name)(isOn ? value : '');
  return tick({ name, label, hint, isOn: !!view.fields[name], onChange });
}
