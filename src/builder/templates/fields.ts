// What the templates draw from, and the kinds of field. Each shows one of the puzzle's, and sets it.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Sentences } from '../../generated/sentences/builder.js';
import { selectField, valueOf, type Choices } from '../../list-editor/fields.js';
import type { Note, Notes } from '../notes.js';
import type { FieldName, Fields, Puzzle } from '../puzzle.js';
import type { BuilderState } from '../state.js';

export interface View {
  state: BuilderState;
  puzzle: Puzzle;
  fields: Fields;
  strings: Sentences;
  notes: Notes;
}

export type Drawn = TemplateResult | typeof nothing;

type Labelled = FieldName & keyof Sentences['fields'];

/** It stays in the page while empty, so that a screen reader announces its text when it comes. */
export function noteLine(id: string, note?: Note): TemplateResult {
  const line = note && keyed(note.text, html`<p class="note ${note.kind}">${note.text}</p>`);
  return html`<div id="${id}-note" role="status">${line ?? nothing}</div>`;
}

/** Says what came of the last action at a place. */
export const outcomeLine = ({ state }: View, place: string): TemplateResult =>
  noteLine(place, state.passing.outcomes?.[place]);

export const hint = (text: string): TemplateResult => html`<p class="hint">${text}</p>`;

export const details = (id: string, heading: string, content: unknown): TemplateResult =>
  html`<details id=${id}>
    <summary>${heading}</summary>
    <div class="stack">${content}</div>
  </details>`;

/** Whether the table has words that are not yet in its list. If so, it shows them. */
export function holdsUnaddedWords(): boolean {
  const editor = document.querySelector('five-list-editor');
  if (!editor?.unfinished) return false;
  editor.closest('details')?.setAttribute('open', '');
  editor.showUnfinished();
  return true;
}

function hintLine({ strings }: View, name: FieldName): Drawn {
  const text = (strings.hints as Partial<Fields>)[name];
  return text ? html`<p id="${name}-hint" class="hint">${text}</p>` : nothing;
}

interface TextOptions {
  type?: 'text' | 'date';
  mode?: 'url' | 'numeric';
  maxLength?: number;
  /** Takes the value when the field is left, in place of setting it at each key. */
  onFinish?: (value: string) => unknown;
}

export function textField(view: View, name: Labelled, options: TextOptions = {}): TemplateResult {
  const { type = 'text', mode, maxLength, onFinish } = options;
  const note = view.notes[name];
  const isProse = ['name', 'clue', 'definition', 'message', 'won-text'].includes(name);
  const onInput = (event: Event): void => view.state.setFields({ [name]: valueOf(event) });
  return html`<div>
    <label for=${name}>${view.strings.fields[name]}</label>
    <input
      id=${name}
      type=${type}
      inputmode=${mode ?? nothing}
      maxlength=${maxLength ?? nothing}
      autocomplete="off"
      autocapitalize=${isProse ? nothing : 'none'}
      aria-invalid=${note?.kind === 'fault' ? 'true' : 'false'}
      aria-describedby=${name in view.strings.hints ? `${name}-hint ${name}-note` : `${name}-note`}
      .value=${live(view.fields[name])}
      @input=${onFinish ? nothing : onInput}
      @change=${(event: Event) => onFinish?.(valueOf(event))}
    />
    ${hintLine(view, name)} ${noteLine(name, note)}
  </div>`;
}

export const linkField = (view: View, name: Labelled): TemplateResult =>
  textField(view, name, { mode: 'url' });

export function choiceField(
  view: View,
  name: Labelled,
  choices: Choices,
  onChange = (value: string): unknown => view.state.setFields({ [name]: value }),
): TemplateResult {
  const label = view.strings.fields[name];
  return selectField({ id: name, label, choices, chosen: view.fields[name], onChange });
}

export const tick = (
  label: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
): TemplateResult =>
  html`<label class="tick">
    <input
      type="checkbox"
      .checked=${live(isOn)}
      @change=${({ target }: Event) => onChange((target as HTMLInputElement).checked)}
    /><span>${label}</span>
  </label>`;

export function tickField(view: View, name: Labelled, value = 'on'): TemplateResult {
  const onChange = (isOn: boolean): void => view.state.setFields({ [name]: isOn ? value : '' });
  return html`<div>
    ${tick(view.strings.fields[name], !!view.fields[name], onChange)} ${hintLine(view, name)}
  </div>`;
}
