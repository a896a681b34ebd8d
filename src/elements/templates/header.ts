// The masthead: the title, the three buttons and the dateline.
import { html, nothing, type TemplateResult } from 'lit';
import { GAMES, MANIFESTS } from '../../games/catalogue.js';
import type { Strings } from '../../languages/strings.js';
import type { Actions, Masthead, Panel } from '../../session/snapshot.js';
import { icon } from './icons.js';
import { titleLink } from './writer.js';

/** A title with more characters than this is set smaller. */
const LONG_TITLE = 12;

const TOOLS = ['menu', 'statistics', 'settings'] as const;

export function header(
  { title, home, dateline }: Masthead,
  openPanel: Panel['name'] | undefined,
  strings: Strings,
  actions: Actions,
  tabs?: TemplateResult,
): TemplateResult {
  function tool(name: (typeof TOOLS)[number]): TemplateResult {
    const label = strings.panels[name];
    const isOpen = openPanel === name;
    function toggle(): void {
      if (isOpen) actions.closePanel();
      else actions.run({ type: 'open-panel', name, title: label });
    }
    return html`<button
      part="button"
      class="tool"
      data-panel=${name}
      aria-label=${label}
      aria-haspopup="dialog"
      aria-expanded=${isOpen}
      @click=${toggle}
    >
      ${icon(name)}
    </button>`;
  }

  const isTitled = !tabs || !GAMES.some((game) => MANIFESTS[game].title === title);
  return html`<div part="header" ?data-titled=${isTitled}>
    ${tabs}
    <h2
      class=${isTitled ? nothing : 'unseen'}
      translate="no"
      ?data-long=${title.length > LONG_TITLE}
    >
      ${home ? titleLink(title, home) : title}
    </h2>
    <div class="tools">${dateline ? TOOLS.map(tool) : nothing}</div>
    <p class="dateline">
      <span .textContent=${dateline?.labels ?? ''}></span>
      <span .textContent=${dateline?.date ?? ''}></span>
    </p>
  </div>`;
}
