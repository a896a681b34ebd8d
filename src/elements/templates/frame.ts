// The whole widget: a header over the board, with room for a notice, a panel and a message.
// Text that changes is bound as `textContent` throughout the templates, because a browser's
// translator replaces the text nodes that Lit would otherwise write to.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { GAMES } from '../../games/catalogue.js';
import type { Strings } from '../../languages/strings.js';
import type { Actions, Snapshot } from '../../session/snapshot.js';
import type { GameSet } from '../controllers/games.js';
import { board } from './board.js';
import { header } from './header.js';
import { icon } from './icons.js';
import { panel } from './panel.js';
import { onward } from './result.js';
import { tabs } from './tabs.js';
import { standby } from './standby.js';
import { clue } from './writer.js';

const notice = (notices: string[], strings: Strings, actions: Actions): TemplateResult =>
  html`<div class="notice">
    <p part="message" role="alert" .textContent=${notices.join(' ')}></p>
    <button
      part="button"
      class="tool"
      aria-label=${strings.close}
      @click=${() => actions.dismissNotices()}
    >
      ${icon('close')}
    </button>
  </div>`;

function play(snapshot: Snapshot, actions: Actions, set?: GameSet): TemplateResult {
  const isCovered = !!snapshot.panel;
  const next = set && snapshot.board?.result && onward(set, snapshot.strings.frame, actions);
  if (snapshot.board) return board(snapshot.board, isCovered, snapshot.strings, actions, next);
  return standby(snapshot.standby!, isCovered, actions);
}

export function frame(snapshot: Snapshot, actions: Actions, set?: GameSet): TemplateResult {
  const { masthead, strings, notices, flash } = snapshot;
  const openPanel = snapshot.panel?.name;
  const shownClue = openPanel ? undefined : snapshot.board?.clue;
  const sentences = snapshot.strings.frame;
  const hasTabs = !!set?.tabs.length;
  const top = (): TemplateResult =>
    header(masthead, openPanel, strings, actions, hasTabs ? tabs(set, sentences) : undefined);
  return html`<div
    class="frame"
    role="group"
    aria-label=${masthead.title}
    lang=${snapshot.lang}
    data-theme=${snapshot.theme}
    ?data-contrast=${snapshot.contrast}
    tabindex="-1"
  >
    ${guard([masthead, openPanel, strings, set], top)}
    ${set?.isBad ? html`<div class="notice"><p part="message" role="alert">${sentences.badGames({ names: GAMES.join(', ') })}</p></div>` : nothing}
    ${notices.length ? notice(notices, strings, actions) : nothing}
    ${shownClue ? clue(shownClue, strings, actions) : nothing}
    <div
      id="body"
      class="body ${flash ? 'flashing' : ''}"
      role=${hasTabs ? 'tabpanel' : nothing}
      aria-label=${hasTabs ? masthead.title : nothing}
    >
      ${play(snapshot, actions, set)}
      ${snapshot.panel ? panel(snapshot.panel, strings, actions) : nothing}
      <p class="flash" part="message" role="status" .textContent=${flash}></p>
    </div>
    <p
      class="unseen"
      aria-live="polite"
      aria-atomic="true"
      .textContent=${snapshot.announcement}
    ></p>
  </div>`;
}
