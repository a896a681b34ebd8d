// Draws one row of the list editor.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { parseDate } from '../engine/calendar.js';
import type { Column } from '../lists/model.js';
import type { EditorRow } from './edits.js';
import { dateField, valueOf } from './fields.js';
import { sentencesIn, shortDate } from './wording.js';

export const TEXT_COLUMNS = ['word', 'clue', 'definition', 'message', 'link'] as const;

export interface RowView {
  row: EditorRow;
  index: number;
  number: number;
  /** The day on which it opens. */
  day?: number;
  faults: Partial<Record<Column, string>>;
  /** Whether the row has a date of its own, one from the schedule, or none. */
  dates: 'own' | 'scheduled' | 'none';
  /** The rows of a daily list have no numbers of their own. */
  isNumbered: boolean;
  isToday: boolean;
  isSelected: boolean;
  isLast: boolean;
  lang: string;
  wordLang: string;
}

export type Tool = 'preview' | 'up' | 'down' | 'remove' | 'replace';

export interface RowActions {
  select(index: number): void;
  type(index: number, column: Column, text: string): void;
  finishTyping(): void;
  paste(event: ClipboardEvent, column: Column): void;
  /** Enter in a cell: goes to the same cell of the next row, or adds one. */
  goDown(index: number, column: Column): void;
  setDate(index: number, date: string): void;
  tools: Record<Tool, (index: number) => void>;
}

const SIGNS = { preview: '▷', up: '↑', down: '↓', remove: '×' } as const;

function faultOf({ faults, index }: RowView, column: Column): TemplateResult | typeof nothing {
  const fault = faults[column];
  return fault ? html`<p class="fault" id="fault-${index}-${column}">${fault}</p>` : nothing;
}

function textCell(column: Column, view: RowView, actions: RowActions): TemplateResult {
  const { row, index, number, faults } = view;
  const strings = sentencesIn(view.lang);
  const name = strings.columns[column];
  const isProse = ['clue', 'definition', 'message'].includes(column);
  const isOptional = ['definition', 'message', 'link'].includes(column) && !row[column];

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    actions.goDown(index, column);
  }

  return html`<td role="cell" class=${classMap({ [column]: true, optional: isOptional })}>
    <span class="caption" aria-hidden="true">${name}</span>
    <input
      data-part=${column}
      aria-label=${strings.cell({ column: name, number })}
      aria-invalid=${faults[column] ? 'true' : 'false'}
      aria-describedby=${faults[column] ? `fault-${index}-${column}` : nothing}
      placeholder=${column === 'issue' ? number : name}
      lang=${column === 'word' ? view.wordLang : nothing}
      autocomplete="off"
      autocapitalize=${isProse ? 'sentences' : 'none'}
      spellcheck=${isProse ? 'true' : 'false'}
      inputmode=${{ link: 'url', issue: 'numeric' }[column as string] ?? 'text'}
      ?readonly=${column === 'issue' && !view.isNumbered}
      .value=${live(row[column])}
      @input=${(event: Event) => actions.type(index, column, valueOf(event))}
      @blur=${actions.finishTyping}
      @paste=${(event: ClipboardEvent) => actions.paste(event, column)}
      @keydown=${onKey}
    />
    ${faultOf(view, column)}
  </td>`;
}

function dateCell(view: RowView, actions: RowActions): TemplateResult {
  const { row, index, number, day, lang } = view;
  const strings = sentencesIn(lang);
  const field = dateField({
    id: `date-${index}`,
    value: parseDate(row.date) === undefined ? '' : row.date,
    label: strings.cell({ column: strings.columns.date, number }),
    faultId: view.faults.date && `fault-${index}-date`,
    onChange: (date) => actions.setDate(index, date),
  });
  const text = html`<span>${day === undefined ? '' : shortDate(day, lang)}</span>`;
  const today = view.isToday ? html`<span class="today">${strings.today}</span>` : nothing;
  return html`<td role="cell" class="date">
    ${view.dates === 'own' ? field : text}${today}${faultOf(view, 'date')}
  </td>`;
}

function toolButton(tool: Tool, view: RowView, actions: RowActions): TemplateResult {
  const { index, number } = view;
  const strings = sentencesIn(view.lang);
  const label = strings.tools[tool]({ number });
  const isOff = (tool === 'up' && index === 0) || (tool === 'down' && view.isLast);

  function press(event: MouseEvent): void {
    event.stopPropagation();
    // By the second half of a double click, the next row has moved under the pointer.
    if (tool === 'remove' && event.detail > 1) return;
    actions.tools[tool](index);
  }

  return html`<button
    data-part=${tool}
    aria-label=${label}
    title=${label}
    ?disabled=${isOff}
    @click=${press}
  >
    ${tool === 'replace' ? strings.replace : SIGNS[tool]}
  </button>`;
}

/**
 * The roles are stated because cards change `display`, which takes them away in Safari. A row is
 * selected when a press ends, not when it gains the focus: a card that opened in mid-press would
 * move the button from under the finger.
 */
export function rowTemplate(view: RowView, actions: RowActions): TemplateResult {
  const { index, row } = view;
  const tools: Tool[] = row.isHidden ? ['remove'] : ['preview', 'up', 'down', 'remove'];
  const texts = row.isHidden
    ? html`<td role="cell" class="hidden" colspan=${TEXT_COLUMNS.length}>
        ${sentencesIn(view.lang).hidden} ${toolButton('replace', view, actions)}
      </td>`
    : TEXT_COLUMNS.map((column) => textCell(column, view, actions));
  return html`<tr
    role="row"
    data-index=${index}
    class=${view.isSelected ? 'selected' : ''}
    aria-current=${view.isToday ? 'date' : nothing}
    @click=${() => actions.select(index)}
    @keyup=${() => actions.select(index)}
  >
    ${textCell('issue', view, actions)} ${view.dates === 'none' ? nothing : dateCell(view, actions)}
    ${texts}
    <td role="cell" class="tools">${tools.map((tool) => toolButton(tool, view, actions))}</td>
  </tr>`;
}
