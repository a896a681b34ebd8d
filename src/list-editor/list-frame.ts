// Draws what surrounds the list editor's rows: the schedule, the summary and the pages.
import { html, nothing, type TemplateResult } from 'lit';
import { newestDay, parseDate } from '../engine/calendar.js';
import { filledRows, hasFirstDay, type List, type Schedule } from '../lists/model.js';
import { endingOf, issueNumbers, openingDays } from '../lists/schedule.js';
import { skipWeek, withSchedule, writeOutRepeats } from './edits.js';
import { button, dateField, options, selectField, valueOf, type Choices } from './fields.js';
import { longDate, sentencesIn } from './wording.js';

/** Only this many rows are drawn at a time, so a long list is as quick to draw as a short one. */
export const PAGE_ROWS = 20;

export interface Frame {
  list: List;
  lang: string;
  today: number;
  edit(list: List): void;
  redraw(): void;
}

export function scheduleFields({ list, lang, edit, redraw }: Frame): TemplateResult {
  const strings = sentencesIn(lang);
  // A date that is missing, or before the games' first day, is put back as it was.
  const setFrom = (from: string): void =>
    (parseDate(from) ?? -1) < 0 ? redraw() : edit({ ...list, from });
  const from = html`<div>
    <label for="from">${strings.from}</label>
    ${dateField({ id: 'from', value: list.from, onChange: setFrom })}
  </div>`;
  return html`<div class="fields">
    ${selectField<Schedule>({
      id: 'schedule',
      label: strings.schedule,
      choices: Object.entries(strings.schedules),
      chosen: list.schedule,
      onChange: (schedule) => edit(withSchedule(list, schedule)),
    })}
    ${hasFirstDay(list) ? from : nothing}
  </div>`;
}

/** How many words there are, when the next one opens, and when they run out. */
export function summary({ list, lang, today, edit }: Frame): TemplateResult {
  const strings = sentencesIn(lang);
  const { length: words } = filledRows(list);
  const ending = endingOf(list, today);
  const days = list.schedule === 'daily' ? [] : openingDays(list).slice(0, words);
  const next = days.find((day) => day !== undefined && day > today);
  const isRepeating = ending?.kind === 'wraps again';
  const sentences = [
    strings.wordCount({ words }),
    next !== undefined && next !== ending?.day ? strings.next({ date: longDate(next, lang) }) : '',
    ending ? strings.endings[ending.kind]({ date: longDate(ending.day, lang) }) : '',
  ];
  const writeOut = (): void => edit(writeOutRepeats(list, newestDay(Date.now())));
  const tone = isRepeating || ending?.kind === 'ended' ? 'warning' : '';
  return html`<div class="actions">
    <p id="summary" class="note ${tone}" role="status">${sentences.filter(Boolean).join(' ')}</p>
    ${isRepeating ? button(strings.writeOut, writeOut) : nothing}
    ${next === undefined ? nothing : button(strings.skipWeek, () => edit(skipWeek(list, today)))}
  </div>`;
}

export function pager(
  { list, lang }: Frame,
  page: number,
  turnTo: (page: number) => void,
): TemplateResult | typeof nothing {
  const strings = sentencesIn(lang);
  const pages = Math.ceil(list.rows.length / PAGE_ROWS);
  if (pages < 2) return nothing;
  const numbers = issueNumbers(list);
  const choices: Choices = Array.from({ length: pages }, (_, each) => {
    const shown = numbers.slice(each * PAGE_ROWS, (each + 1) * PAGE_ROWS);
    return [`${each}`, strings.pageRange({ first: shown[0], last: shown.at(-1)! })];
  });
  const turn = (label: string, sign: string, to: number): TemplateResult =>
    html`<button aria-label=${label} ?disabled=${!choices[to]} @click=${() => turnTo(to)}>
      ${sign}
    </button>`;
  return html`<div class="pages">
    ${turn(strings.earlier, '‹', page - 1)}
    <select aria-label=${strings.page} @change=${(event: Event) => turnTo(+valueOf(event))}>
      ${options(choices, `${page}`)}
    </select>
    ${turn(strings.later, '›', page + 1)}
  </div>`;
}
