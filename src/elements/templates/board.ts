// The game itself: a status line, the grid, any aids, and the keyboard or the result.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Aid } from '../../engine/view.js';
import type { Strings } from '../../languages/strings.js';
import type { Actions, Board } from '../../session/snapshot.js';
import type { PressEvent } from '../events.js';
import { buttons } from './button.js';
import { result } from './result.js';

function aid({ input, label, confirm, off }: Aid, actions: Actions): TemplateResult {
  function press(): void {
    if (!off) actions.press(input);
  }
  return html`<button
    part="button"
    class="button aid"
    ?data-confirms=${!!confirm}
    aria-disabled=${!!off}
    @click=${press}
    .textContent=${label}
  ></button>`;
}

const underGrid = (board: Board, actions: Actions): TemplateResult =>
  html`${board.secret ? html`<p translate="no">${board.secret}</p>` : nothing}
  ${board.aside ? html`<p .textContent=${board.aside}></p>` : nothing}
  ${board.aids.map((each) => aid(each, actions))} ${buttons(board.buttons, actions)}`;

function keyboard(
  { keys, grid, keyboard: settings }: Board,
  strings: Strings,
  actions: Actions,
): TemplateResult {
  const ownPart = keys.own ? `, ${keys.own.input}` : '';
  return html`<fl-keyboard
    exportparts="key, green, yellow, grey${ownPart}"
    .keys=${keys}
    .legend=${grid.legend}
    .layout=${settings.rows}
    .isEnterRight=${settings.isEnterRight}
    .hasBlankKey=${settings.hasBlankKey}
    .strings=${strings}
    @fl-press=${({ detail }: PressEvent) => actions.press(detail)}
  ></fl-keyboard>`;
}

export function board(
  shown: Board,
  isCovered: boolean,
  strings: Strings,
  actions: Actions,
  onward?: TemplateResult,
): TemplateResult {
  const underGridParts = [shown.secret, shown.aside, shown.aids, shown.buttons];
  return html`<div
    class="play"
    ?data-over=${!!shown.result}
    ?data-more=${!!shown.result?.isLong}
    ?inert=${isCovered}
  >
    <p class="status" .textContent=${shown.status}></p>
    <fl-grid
      class="board"
      exportparts="tile, green, yellow, grey"
      .grid=${shown.grid}
      .strings=${strings}
      @fl-press=${({ detail }: PressEvent) => actions.press(detail)}
    ></fl-grid>
    <div class="aids">${guard(underGridParts, () => underGrid(shown, actions))}</div>
    ${shown.result ? result(shown.result, strings, actions, onward) : keyboard(shown, strings, actions)}
  </div>`;
}
