// The whole widget: a header over the board, with room for a notice, a panel and a message.
// Text that changes is bound as `textContent` throughout the templates, because a browser's
// translator replaces the text nodes that Lit would otherwise write to.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Clue, Panel, Snapshot, Standby } from '../../session/snapshot.js';
import { board } from './board.js';
import {
  button,
  buttons,
  closeButton,
  clueText,
  isPending,
  pending,
  waiting,
  type Context,
} from './controls.js';
import { header } from './header.js';

function notices({ notices: texts }: Snapshot, context: Context): unknown {
  if (!texts.length) return nothing;
  return html`<div class="notice">
    <p part="message" role="alert" .textContent=${texts.join(' ')}></p>
    ${closeButton(context, () => context.actions.dismissNotices())}
  </div>`;
}

function clue({ text, button: ask }: Clue, context: Context): TemplateResult {
  if (ask) return html`<div class="clue-box">${button(ask, context)}</div>`;
  // A long clue scrolls, which a keyboard can do only if it takes the focus.
  return html`<div class="clue-box" role="note" tabindex="0">${clueText(text!, context)}</div>`;
}

/** What stands in for the board: a puzzle that is loading, has failed, or is still to come. */
function standby(shown: Standby, isCovered: boolean, context: Context): TemplateResult {
  if (shown.isLoading) return html`<div class="standby">${waiting(shown.message)}</div>`;
  return html`<div class="standby" ?inert=${isCovered}>
    <p part="message" role="alert" .textContent=${shown.message}></p>
    ${buttons(shown.buttons, context)}
  </div>`;
}

const panel = ({ title, body }: Panel, context: Context): TemplateResult =>
  html`<div part="panel" role="dialog" aria-label=${title}>
    <h3 .textContent=${title}></h3>
    ${closeButton(context, () => context.actions.closePanel())}
    <div class="sheet has-more" role="group" aria-label=${title} tabindex="0">
      ${isPending(body) ? pending(body, context) : context.later!.panel(body, context)}
      <div class="end"></div>
    </div>
  </div>`;

export function frame(snapshot: Snapshot, context: Context): TemplateResult {
  const { masthead, flash } = snapshot;
  const { strings, set, pageLang } = context;
  const openPanel = snapshot.panel?.name;
  const shownClue = openPanel ? undefined : snapshot.board?.clue;
  const hasTabs = !!set?.tabs.length;
  const play = snapshot.board
    ? board(snapshot.board, !!openPanel, context)
    : standby(snapshot.standby!, !!openPanel, context);
  return html`<div
    class="frame"
    role="group"
    aria-label=${masthead.title}
    lang=${snapshot.lang}
    data-theme=${snapshot.theme}
    ?data-contrast=${snapshot.contrast}
    tabindex="-1"
  >
    ${guard([masthead, openPanel, strings, set, pageLang], () => header(masthead, openPanel, context))}
    ${notices(snapshot, context)} ${shownClue && clue(shownClue, context)}
    <div
      id="body"
      class="body ${flash ? 'flashing' : ''}"
      role=${hasTabs ? 'tabpanel' : nothing}
      aria-label=${hasTabs ? masthead.title : nothing}
    >
      ${play} ${snapshot.panel && panel(snapshot.panel, context)}
      <p class="flash" part="message" role="status" .textContent=${flash}></p>
    </div>
    <p
      class="unseen scheme-probe"
      aria-live="polite"
      aria-atomic="true"
      .textContent=${snapshot.announcement}
    ></p>
  </div>`;
}
