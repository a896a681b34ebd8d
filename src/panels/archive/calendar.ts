// The archive of a daily game: a calendar that shows how each day went, and opens any of them.
import { timesOver } from '../../engine/view.js';
import type { TemplateResult } from 'lit';
import { dateOf } from '../../engine/calendar.js';
import { interfaceOf } from '../../languages/interfaces.js';
import { dateInWords } from '../../languages/strings.js';
import type { Html, PanelContent, PanelContext } from '../panel.js';
import { firstDayOf, monthOf, weeksOf } from './months.js';
import { outcomeOf } from './outcome.js';
import { archiveStyles } from './styles.js';

/** A sign with more characters than this is set smaller. */
const LONG_SIGN = 3;

interface State {
  month: number;
}

export function calendarContent({
  active,
  strings: { archive: strings },
  update,
  choose,
}: PanelContext<State>): PanelContent<State> {
  const { puzzle, services } = active;
  const { rhythm, today } = puzzle;
  const lang = interfaceOf(services.lang);
  const lastMonth = Math.max(0, monthOf(today()));
  const clamp = (month: number): number => Math.max(0, Math.min(lastMonth, month));
  const turnTo = (month: number): void => update({ month: clamp(month) });

  const months = new Intl.DateTimeFormat(lang, { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const weekdays = new Intl.DateTimeFormat(lang, { weekday: 'short', timeZone: 'UTC' });
  const monthName = (month: number): string => months.format(dateOf(firstDayOf(month)));

  function cell(html: Html, day: number, month: number): TemplateResult {
    const date = dateOf(day);
    if (monthOf(day) !== month) return html`<td></td>`;
    const hasPuzzle = day <= today() && rhythm.day(rhythm.turn(day)) === day;
    if (!hasPuzzle) return html`<td>${date.getUTCDate()}</td>`;
    const { kind, sign, mark, spoken } = outcomeOf(puzzle.saveOn(day), puzzle, strings);
    const isToday = day === today();
    return html`<td>
      <button
        part="button"
        class=${kind}
        aria-label="${dateInWords(date, services.strings, true)}, ${spoken}"
        aria-current=${isToday ? 'date' : 'false'}
        @click=${() => choose({ day: isToday ? 'today' : `${day}` })}
      >
        <span data-date=${date.getUTCDate()} data-mark=${mark ?? ''}></span>
        <b class=${sign.length > LONG_SIGN ? 'long' : ''}>${sign}</b>
      </button>
    </td>`;
  }

  const step = (html: Html, label: string, sign: string, month: number): TemplateResult =>
    html`<button
      part="button"
      class="tool"
      aria-label=${label}
      aria-disabled=${month !== clamp(month)}
      @click=${() => turnTo(month)}
    >
      ${sign}
    </button>`;

  function draw({ month }: State, html: Html): TemplateResult {
    const weeks = weeksOf(month);
    const options = timesOver(
      lastMonth + 1,
      (each) => html`<option .selected=${each === month}>${monthName(each)}</option>`,
    );
    const heading = (day: number): TemplateResult =>
      html`<th scope="col">${weekdays.format(dateOf(day))}</th>`;
    const row = (week: number[]): TemplateResult =>
      html`<tr>
        ${week.map((day) => cell(html, day, month))}
      </tr>`;
    return html`<div class="months">
        ${step(html, strings.earlier, '‹', month - 1)}
        <select
          aria-label=${strings.month}
          @change=${({ target }: Event) => turnTo((target as HTMLSelectElement).selectedIndex)}
        >
          ${options}
        </select>
        ${step(html, strings.later, '›', month + 1)}
      </div>
      <table class="calendar" aria-label=${monthName(month)}>
        <thead>
          <tr>
            ${weeks[0].map(heading)}
          </tr>
        </thead>
        <tbody>
          ${weeks.map(row)}
        </tbody>
      </table>
      <p class="legend">${strings.key}</p>`;
  }

  return { initialState: { month: clamp(monthOf(puzzle.day)) }, styles: archiveStyles, draw };
}
