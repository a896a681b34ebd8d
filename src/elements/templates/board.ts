// The game itself: a status line, the grid, any aids, and the keyboard or the result.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Aid, ExampleTile } from '../../engine/view.js';
import { capitals } from '../../languages/letters.js';
import type { Board, Pending, Result } from '../../session/snapshot.js';
import type { KeyEvent } from '../events.js';
import { button, buttons, isPending, pending, type Context } from './controls.js';

function aid({ input, label, confirm, off }: Aid, { actions }: Context): TemplateResult {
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

const underGrid = (board: Board, context: Context): TemplateResult =>
  html`${board.secret && html`<p translate="no" lang=${context.wordLang}>${board.secret}</p>`}
  ${board.aside && html`<p .textContent=${board.aside}></p>`}
  ${board.aids.map((each) => aid(each, context))} ${buttons(board.buttons, context)}`;

/** A screen reader says each mark in words, so it has no use for these. */
const example = (tiles: ExampleTile[], { wordLang }: Context): TemplateResult =>
  html`<div class="example" aria-hidden="true">
    ${tiles.map(
      ({ letter, mark, label }) =>
        html`<span>
          <b part="example ${mark}" translate="no">${capitals(letter, wordLang)}</b>
          <span .textContent=${label}></span>
        </span>`,
    )}
  </div>`;

function keyboard({ keys, grid, keyboard: settings }: Board, context: Context): TemplateResult {
  const ownPart = keys.own ? `, ${keys.own.input}` : '';
  return html`<fl-keyboard
    inner
    exportparts="key, green, yellow, grey${ownPart}"
    .marks=${keys.marks}
    .keys=${keys}
    .legend=${grid.legend}
    .settings=${settings}
    .strings=${context.strings}
    .wordLang=${context.wordLang}
    @fl-key=${({ detail }: KeyEvent) => context.actions.press(detail.key.toLowerCase())}
  ></fl-keyboard>`;
}

const result = (shown: Result | Pending, context: Context): TemplateResult =>
  html`<div class="result" role="group" aria-label=${context.strings.result} tabindex="-1">
    ${isPending(shown) ? pending(shown, context) : context.later!.result(shown, context)}
  </div>`;

export function board(shown: Board, isCovered: boolean, context: Context): TemplateResult {
  const { strings, wordLang, actions } = context;
  const underGridParts = [shown.secret, shown.aside, shown.aids, shown.buttons];
  const keyboardParts = [shown.keys, shown.grid.legend, shown.keyboard, strings, wordLang];
  const foot = shown.result
    ? result(shown.result, context)
    : guard(keyboardParts, () => keyboard(shown, context));
  return html`<div
    class="play"
    ?data-over=${!!shown.result}
    ?data-more=${shown.result?.kind === 'result' && shown.result.isLong}
    ?inert=${isCovered}
  >
    ${shown.wayBack && button(shown.wayBack, context, 'way-back')}
    <div class="status">
      <p .textContent=${shown.status}></p>
      ${guard([shown.example], () => shown.example && example(shown.example, context))}
    </div>
    <fl-grid
      inner
      class="board"
      ?data-scored=${!!shown.grid.below}
      exportparts="tile, green, yellow, grey"
      .grid=${shown.grid}
      .strings=${strings}
      .wordLang=${wordLang}
      @fl-cell=${({ detail }: CustomEvent<number>) => actions.press(detail)}
    ></fl-grid>
    <div class="aids">${guard(underGridParts, () => underGrid(shown, context))}</div>
    ${foot}
  </div>`;
}
