// The whole widget: a header over the board, with room for a notice, a panel and a message.
import { html, nothing, type TemplateResult } from 'lit';
import { GAMES, gameOf, langOf, TITLES } from '../../session/options.js';
import type { Widget } from '../widget.js';
import { board } from './board.js';
import { header } from './header.js';
import { icon } from './icons.js';
import { panel } from './panel.js';
import { standby } from './standby.js';

function notice({ messages, strings, sitting }: Widget): TemplateResult | undefined {
  const notices = sitting ? messages.notices : [];
  if (!notices.length) return undefined;
  return html`<div class="notice">
    <p part="message" role="alert">${notices.join(' ')}</p>
    <button class="tool" aria-label=${strings.close} @click=${messages.dismiss}>
      ${icon('close')}
    </button>
  </div>`;
}

// Text that changes is bound as `textContent`: a browser's translator swaps out the text nodes that Lit would write to.
export function frame(widget: Widget): TemplateResult {
  const { host, opener, settings, keys, messages, panels, view } = widget;
  const title = TITLES[gameOf(opener.options) ?? GAMES[0]];
  return html`<div
    class="frame"
    role="group"
    aria-label=${title}
    lang=${langOf(opener.options)}
    data-theme=${settings.theme ?? host.theme}
    ?data-contrast=${settings.contrast}
    tabindex="-1"
    @keydown=${keys.inside}
    @keypress=${keys.inside}
    @keyup=${keys.inside}
    @click=${keys.clicked}
  >
    ${header(widget, title)}${notice(widget)}
    <div class="body ${messages.flashed && 'flashing'}">
      ${view ? board(widget, view) : standby(widget)}${panels.current ? panel(widget, panels.current) : nothing}
      <p class="flash" part="message" role="status" .textContent=${messages.flashed}></p>
    </div>
    <p class="unseen" aria-live="polite" aria-atomic="true"></p>
  </div>`;
}
