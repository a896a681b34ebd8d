// Draws what surrounds the rows: the schedule, the headings, the pages and the summary.
import { html, nothing, type TemplateResult } from 'lit';
import { dateField } from './date-field.js';
import type { TableSentences } from './en.js';
import {
  endingOf,
  filledRows,
  hasFirstDay,
  numberOf,
  type List,
  type Schedule,
} from '../lists/model.js';
import { options, selectField, valueOf, type Choices } from './select-field.js';

/** Only this many rows are drawn at a time, so a long list is as quick to edit as a short one. */
export const PAGE_ROWS = 20;

export interface ListActions {
  setSchedule(schedule: Schedule): void;
  setFrom(date: string): void;
  turnTo(page: number): void;
  goToFault(): void;
  writeOutRepeats(): void;
}

export function scheduleFields(
  list: List,
  actions: ListActions,
  strings: TableSentences,
): TemplateResult {
  const from = html`<div>
    <label for="from">${strings.from}</label>
    ${dateField({ id: 'from', value: list.from, onChange: actions.setFrom })}
  </div>`;
  return html`<div class="fields">
    ${selectField({
      id: 'schedule',
      label: strings.schedule,
      choices: Object.entries(strings.schedules),
      chosen: list.schedule,
      onChange: actions.setSchedule,
    })}
    ${hasFirstDay(list) ? from : nothing}
  </div>`;
}

export function headings(isReadOnly: boolean, strings: TableSentences): TemplateResult {
  const shown = ['date', 'word', 'clue', 'definition', 'message', 'link'] as const;
  const tools = html`<th class="tools"><span class="unseen">${strings.tools}</span></th>`;
  return html`<tr>
    <th class="number">${strings.number}</th>
    ${shown.map((column) => html`<th class=${column}>${strings.columns[column]}</th>`)}
    ${isReadOnly ? nothing : tools}
  </tr>`;
}

export function pager(
  list: List,
  page: number,
  { turnTo }: ListActions,
  strings: TableSentences,
): TemplateResult | typeof nothing {
  const pages = Math.ceil(list.rows.length / PAGE_ROWS);
  if (pages < 2) return nothing;
  const choices: Choices = Array.from({ length: pages }, (_, each) => {
    const first = each * PAGE_ROWS;
    const last = Math.min(first + PAGE_ROWS, list.rows.length) - 1;
    return [`${each}`, strings.pageRange(numberOf(list, first), numberOf(list, last))];
  });
  return html`<div class="pages">
    <button aria-label=${strings.earlier} ?disabled=${!page} @click=${() => turnTo(page - 1)}>
      ‹
    </button>
    <select aria-label=${strings.page} @change=${(event: Event) => turnTo(+valueOf(event))}>
      ${options(choices, `${page}`)}
    </select>
    <button
      aria-label=${strings.later}
      ?disabled=${page === pages - 1}
      @click=${() => turnTo(page + 1)}
    >
      ›
    </button>
  </div>`;
}

interface Summary {
  list: List;
  today: number;
  faultCount: number;
  isReadOnly: boolean;
}

/** How many words there are, when they run out, and how many cells have a fault. */
export function summary(
  { list, today, faultCount, isReadOnly }: Summary,
  actions: ListActions,
  strings: TableSentences,
): TemplateResult {
  const ending = endingOf(list, today);
  const isRepeating = ending?.kind === 'wraps again';
  const hasRunOut = isRepeating || ending?.kind === 'ended';
  const sentences = [strings.wordCount(filledRows(list).length)];
  if (ending) sentences.push(strings.endings[ending.kind](ending.day));
  const writeOut = html`<button @click=${actions.writeOutRepeats}>${strings.writeOut}</button>`;
  const faults = html`<div class="actions">
    <p class="note fault" role="status">${strings.faultCount(faultCount)}</p>
    <button @click=${actions.goToFault}>${strings.nextFault}</button>
  </div>`;
  return html`<div class="actions">
      <p id="summary" class="note ${hasRunOut ? 'warning' : ''}" role="status">
        ${sentences.join(' ')}
      </p>
      ${isRepeating && !isReadOnly ? writeOut : nothing}
    </div>
    ${faultCount ? faults : nothing}`;
}
