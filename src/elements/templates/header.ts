// The masthead: the title, the three buttons and the dateline.
import { html, nothing, type TemplateResult } from 'lit';
import { GAMES, MANIFESTS } from '../../games/catalogue.js';
import type { Masthead, Panel } from '../../session/snapshot.js';
import { icon, link, type Context } from './controls.js';
import { tabs } from './tabs.js';

/** A title with more characters than this is set smaller. */
const LONG_TITLE = 12;

const TOOLS = ['menu', 'statistics', 'settings'] as const;

export function header(
  { title, home, dateline }: Masthead,
  openPanel: Panel['name'] | undefined,
  { strings, actions, set, pageLang }: Context,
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

  const hasTabs = !!set?.tabs.length;
  const isWriters = !GAMES.some((game) => MANIFESTS[game].title === title);
  const isTitled = isWriters || !hasTabs;
  return html`<div part="header">
    ${hasTabs ? tabs(set, strings.frame) : nothing}
    <h2
      lang=${isWriters ? pageLang : 'en'}
      class=${isTitled ? nothing : 'unseen'}
      translate="no"
      ?data-long=${title.length > LONG_TITLE}
    >
      ${home ? link(home, '_top', title) : html`<span class="name" .textContent=${title}></span>`}
    </h2>
    <div class="tools">${dateline ? TOOLS.map(tool) : nothing}</div>
    <p class="dateline" ?data-blank=${!!dateline && !dateline.labels && !dateline.date}>
      <span .textContent=${dateline?.labels ?? ''}></span>
      <span class="date"><bdi dir="ltr" .textContent=${dateline?.date ?? ''}></bdi></span>
    </p>
  </div>`;
}
