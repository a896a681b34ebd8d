// The archive of a writer's list: its issues so far, each with how it went.
import type { TemplateResult } from 'lit';
import { dateOf } from '../../engine/calendar.js';
import type { Issue, Issues } from '../../engine/issues.js';
import type { Html, PanelContent, PanelContext } from '../panel.js';
import type { Sentences } from './en.js';
import { outcomeOf } from './outcome.js';
import { archiveStyles } from './styles.js';

/** How many issues are shown at first, and added at each request for more. */
const PAGE = 60;

interface State {
  count: number;
}

export function issueListContent(
  strings: Sentences,
  issues: Issues,
  { active, update, choose }: PanelContext<State>,
): PanelContent<State> {
  const { puzzle, services, historyCache } = active;

  /** Newest first. Those that the player has not reached, or that have not opened, are left out. */
  function reached(): Issue[] {
    const current = issues.current(historyCache.history, puzzle.today());
    const newest = Math.max(current.slot, issues.shown.slot);
    const last = issues.isSequence ? newest : Math.min(newest, puzzle.latestDay());
    return issues.all.filter(({ slot }) => slot <= last).reverse();
  }

  function entry(html: Html, { number, slot }: Issue): TemplateResult {
    const { kind, sign, mark, spoken } = outcomeOf(puzzle.saveOn(slot), puzzle, strings);
    const names = [services.strings.number(number)];
    if (!issues.isSequence) names.push(services.strings.date(dateOf(slot), true));
    const name = names.join(', ');
    return html`<li>
      <button
        aria-label="${name}, ${spoken}"
        aria-current=${number === puzzle.issue}
        @click=${() => choose({ day: `${number}` })}
      >
        <span>${name}</span> <b class=${kind} data-sign="${sign}${mark ?? ''}"></b>
      </button>
    </li>`;
  }

  function draw({ count }: State, html: Html): TemplateResult {
    const all = reached();
    if (!all.length) return html`<p>${strings.noIssues}</p>`;
    const showOlder = (): void => update({ count: count + PAGE });
    const older = html`<button class="button" @click=${showOlder}>${strings.older}</button>`;
    return html`<ul class="issues">
        ${all.slice(0, count).map((issue) => entry(html, issue))}
      </ul>
      ${all.length > count ? html`<div class="buttons">${older}</div>` : ''}
      ${issues.isSequence ? '' : html`<p class="legend">${strings.issuesKey}</p>`}`;
  }

  return { initialState: { count: PAGE }, styles: archiveStyles, draw };
}
