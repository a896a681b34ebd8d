// The archive of a writer's list: its issues so far, each with how it went.
import type { TemplateResult } from 'lit';
import { dateOf } from '../../engine/calendar.js';
import { dateInWords } from '../../languages/strings.js';
import type { ListIssue, WritersList } from '../../session/writer/series.js';
import type { Html, PanelContent, PanelContext } from '../panel.js';
import { outcomeOf } from './outcome.js';
import { archiveStyles } from './styles.js';

/** How many issues are shown at first, and added at each request for more. */
const PAGE = 60;

interface State {
  count: number;
}

export function issueListContent(
  list: WritersList,
  { active, strings: { archive: strings }, update, choose }: PanelContext<State>,
): PanelContent<State> {
  const { puzzle, services } = active;

  /** Newest first. Those that the player has not reached, or that have not opened, are left out. */
  function reached(): ListIssue[] {
    const current = list.current(puzzle.history.saves, puzzle.today());
    const last = Math.max(
      ...[current, puzzle.writer!.issue].map((each) => list.issues.indexOf(each as ListIssue)),
    );
    const isOpen = ({ answer, day }: ListIssue): boolean =>
      day === undefined ? !!answer : day <= puzzle.latestDay();
    return list.issues
      .slice(0, last + 1)
      .filter(isOpen)
      .reverse();
  }

  function entry(html: Html, { number, day }: ListIssue): TemplateResult {
    const { kind, sign, mark, spoken } = outcomeOf(
      puzzle.history.saves.get(number),
      puzzle,
      strings,
    );
    const label = services.strings.number({ number });
    const date = day === undefined ? '' : dateInWords(dateOf(day), services.strings, true);
    return html`<li>
      <button
        part="button"
        aria-label=${[label, date, spoken].filter(Boolean).join(', ')}
        aria-current=${number === puzzle.issue}
        @click=${() => choose({ day: `${number}` })}
      >
        <span>${label} <small>${date}</small></span>
        <b class=${kind} data-sign="${sign}${mark ?? ''}"></b>
      </button>
    </li>`;
  }

  function draw({ count }: State, html: Html): TemplateResult {
    const all = reached();
    if (!all.length) return html`<p>${strings.noIssues}</p>`;
    const showOlder = (): void => update({ count: count + PAGE });
    const older = html`<button part="button" class="button" @click=${showOlder}>
      ${strings.older}
    </button>`;
    return html`<ul class="issues">
        ${all.slice(0, count).map((issue) => entry(html, issue))}
      </ul>
      ${all.length > count ? html`<div class="buttons">${older}</div>` : ''}
      <p class="legend">${strings.issuesKey}</p>`;
  }

  return { initialState: { count: PAGE }, styles: archiveStyles, draw };
}
