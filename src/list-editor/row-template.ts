// Draws one row of the table.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { dateField } from './date-field.js';
import type { TableSentences } from './en.js';
import type { RowFaults } from './old-faults.js';
import type { Column, Row } from '../lists/model.js';

export interface RowView {
  row: Row;
  index: number;
  number: number;
  /** The day on which it opens. */
  day?: number;
  faults: RowFaults;
  hasOwnDate: boolean;
  isToday: boolean;
  isSelected: boolean;
  isLast: boolean;
  isReadOnly: boolean;
}

export interface RowActions {
  select(index: number): void;
  preview(index: number): void;
  type(index: number, column: Column, text: string): void;
  finishTyping(): void;
  paste(event: ClipboardEvent): void;
  /** Enter in a cell: goes to the same cell of the next row, or adds one. */
  goDown(index: number, column: Column): void;
  setDate(index: number, date: string): void;
  move(index: number, step: 1 | -1): void;
  remove(index: number): void;
}

function faultOf({ faults, index }: RowView, column: Column): TemplateResult | typeof nothing {
  const fault = faults[column];
  return fault ? html`<p class="fault" id="fault-${index}-${column}">${fault}</p>` : nothing;
}

function textCell(
  column: Column,
  view: RowView,
  actions: RowActions,
  strings: TableSentences,
): TemplateResult {
  const { row, index, number, faults } = view;
  const isWord = column === 'word';
  const isProse = !isWord && column !== 'link';
  const isOptional = !isWord && column !== 'clue' && !faults[column];

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    actions.goDown(index, column);
  }

  return html`<td role="cell" class=${classMap({ [column]: true, optional: isOptional })}>
    <span class="caption" aria-hidden="true">${strings.columns[column]}</span>
    <input
      data-part=${column}
      aria-label=${strings.cell(strings.columns[column], number)}
      aria-invalid=${faults[column] ? 'true' : 'false'}
      aria-describedby=${faults[column] ? `fault-${index}-${column}` : nothing}
      placeholder=${isWord ? nothing : strings.columns[column]}
      autocomplete="off"
      autocapitalize=${isProse ? 'sentences' : 'none'}
      spellcheck=${isProse ? 'true' : 'false'}
      inputmode=${column === 'link' ? 'url' : 'text'}
      ?readonly=${view.isReadOnly}
      .value=${live(row[column])}
      @input=${(event: Event) =>
        actions.type(index, column, (event.target as HTMLInputElement).value)}
      @blur=${actions.finishTyping}
      @paste=${actions.paste}
      @keydown=${onKey}
    />
    ${faultOf(view, column)}
  </td>`;
}

function dateCell(view: RowView, actions: RowActions, strings: TableSentences): TemplateResult {
  const { row, index, number, day } = view;
  const content =
    view.hasOwnDate && !view.isReadOnly
      ? dateField({
          id: `date-${index}`,
          value: day === undefined ? '' : row.date,
          label: strings.cell(strings.columns.date, number),
          faultId: view.faults.date && `fault-${index}-date`,
          onChange: (date) => actions.setDate(index, date),
        })
      : html`<span>${day === undefined ? '' : strings.shortDate(day)}</span>`;
  const today = view.isToday ? html`<span class="today">${strings.today}</span>` : nothing;
  return html`<td role="cell" class="date">${content}${today}${faultOf(view, 'date')}</td>`;
}

function tools(view: RowView, actions: RowActions, strings: TableSentences): TemplateResult {
  const { index, number } = view;
  const buttons = [
    {
      part: 'up',
      sign: '↑',
      label: strings.moveUp(number),
      isOff: index === 0,
      act: () => actions.move(index, -1),
    },
    {
      part: 'down',
      sign: '↓',
      label: strings.moveDown(number),
      isOff: view.isLast,
      act: () => actions.move(index, 1),
    },
    { part: 'remove', sign: '×', label: strings.remove(number), act: () => actions.remove(index) },
  ];
  return html`<td role="cell" class="tools" @click=${(event: Event) => event.stopPropagation()}>
    ${buttons.map(
      ({ part, sign, label, isOff, act }) =>
        html`<button
          data-part=${part}
          aria-label=${label}
          title=${label}
          ?disabled=${isOff}
          @click=${act}
        >
          ${sign}
        </button>`,
    )}
  </td>`;
}

/**
 * The roles are stated because cards change `display`, which takes them away in Safari. A row is
 * selected when a press ends, not when it gains the focus: a card that opened in mid-press would
 * move the button from under the finger.
 */
export function rowTemplate(
  view: RowView,
  actions: RowActions,
  strings: TableSentences,
): TemplateResult {
  const { index, number } = view;
  const cell = (column: Column): TemplateResult => textCell(column, view, actions, strings);
  return html`<tr
    role="row"
    data-index=${index}
    class=${view.isSelected ? 'selected' : ''}
    aria-current=${view.isToday ? 'date' : nothing}
    @click=${() => actions.select(index)}
    @keyup=${() => actions.select(index)}
  >
    <th role="rowheader" class="number">
      <button
        data-part="number"
        aria-label=${strings.preview(number)}
        title=${strings.preview(number)}
        @click=${() => actions.preview(index)}
      >
        ${number}
      </button>
    </th>
    ${dateCell(view, actions, strings)} ${cell('word')} ${cell('clue')} ${cell('definition')}
    ${cell('message')} ${cell('link')} ${view.isReadOnly ? nothing : tools(view, actions, strings)}
  </tr>`;
}
