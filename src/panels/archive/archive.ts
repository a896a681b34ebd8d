// The archive: a calendar of past days that shows how each went, and opens any of them.
import type { TemplateResult } from 'lit';
import { dateOf } from '../../engine/calendar.js';
import { readSave, type Save } from '../../engine/save.js';
import type { Html, PanelContext, PanelExtra, PanelContent } from '../panel.js';
import type { Sentences } from './en.js';
import { firstDayOf, monthOf, weeksOf } from './months.js';
import { archiveStyles } from './styles.js';

interface State {
  month: number;
}

function open(
  strings: Sentences,
  { active, update, choose }: PanelContext<State>,
): PanelContent<State> {
  const { lang, rhythm, keyOn, today, game, manifest } = active.puzzle;
  const { store, strings: shared } = active.services;
  const last = Math.max(0, monthOf(today()));
  const within = (month: number): number => Math.max(0, Math.min(last, month));
  const formats = [{ month: 'long', year: 'numeric' }, { weekday: 'short' }] as const;
  const [monthName, weekdayName] = formats.map(
    (format) => new Intl.DateTimeFormat(lang, { ...format, timeZone: 'UTC' }).format,
  );

  const turnTo = (month: number): void => update({ month: within(month) });

  /** A day's outcome: as a class, in a few characters, and in words. */
  function outcomeOf(save?: Save): [kind: string, sign: string, spoken: string] {
    if (!save?.scores.length)
      return save?.moves.length ? ['begun', '···', strings.begun] : ['', '', strings.unplayed];
    const [score] = save.scores;
    const sign =
      score === null
        ? '✕'
        : manifest.scale.forPoints
          ? `${score}`
          : (game.chart({}, score).find(({ own }) => own)?.label ?? `${score}`);
    const spoken = score === null ? strings.lost : strings.scored(sign);
    return save.when === 'late'
      ? ['late', sign, `${spoken}, ${strings.late}`]
      : [score === null ? 'lost' : 'won', sign, spoken];
  }

  function cell(day: number, month: number, html: Html): TemplateResult {
    const date = dateOf(day);
    if (monthOf(day) !== month) return html`<td></td>`;
    if (day > today() || rhythm.day(rhythm.turn(day)) !== day)
      return html`<td>${date.getUTCDate()}</td>`;
    const [kind, sign, spoken] = outcomeOf(readSave(store.get(keyOn(day))));
    return html`<td>
      <button
        class=${kind}
        aria-label="${shared.date(date, true)}, ${spoken}"
        aria-current=${day === today() ? 'date' : 'false'}
        @click=${() => choose({ day: day === today() ? 'today' : `${day}` })}
      >
        <span data-date=${date.getUTCDate()}></span
        ><b class=${sign.length > 3 ? 'long' : ''}>${sign}</b>
      </button>
    </td>`;
  }

  const step = (label: string, sign: string, other: number, html: Html): TemplateResult =>
    html`<button
      class="tool"
      aria-label=${label}
      aria-disabled=${other < 0 || other > last}
      @click=${() => turnTo(other)}
    >
      ${sign}
    </button>`;

  return {
    initialState: { month: within(monthOf(active.puzzle.day)) },
    styles: archiveStyles,
    draw({ month }, html) {
      const weeks = weeksOf(month, strings.firstWeekday);
      const option = (_: unknown, each: number): TemplateResult =>
        html`<option .selected=${each === month}>${monthName(dateOf(firstDayOf(each)))}</option>`;
      return html`<div class="months">
          ${step(strings.earlier, '‹', month - 1, html)}
          <select
            aria-label=${strings.month}
            @change=${({ target }: Event) => turnTo((target as HTMLSelectElement).selectedIndex)}
          >
            ${Array.from({ length: last + 1 }, option)}
          </select>
          ${step(strings.later, '›', month + 1, html)}
        </div>
        <table class="calendar" aria-label=${monthName(dateOf(firstDayOf(month)))}>
          <thead>
            <tr>
              ${weeks[0].map((day) => html`<th scope="col">${weekdayName(dateOf(day))}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${weeks.map(
              (week) =>
                html`<tr>
                  ${week.map((day) => cell(day, month, html))}
                </tr>`,
            )}
          </tbody>
        </table>
        <p class="legend">${strings.key}</p>`;
    },
  };
}

declare module '../../engine/extras.js' {
  interface Extras {
    archive: PanelExtra;
  }
}

export default (strings: Sentences): PanelExtra => ({ open: (context) => open(strings, context) });
