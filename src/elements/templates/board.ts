// The game itself: a status line, the grid, any aids, and the keyboard or the result.
import { html, nothing, type TemplateResult } from 'lit';
import type { Aid, View } from '../../engine/view.js';
import type { PressEvent } from '../events.js';
import type { Widget } from '../widget.js';
import { button } from './button.js';
import { result } from './result.js';

function aid({ player }: Widget, { input, label, confirm, off }: Aid): TemplateResult {
  // The second half of a double click is no answer to a question.
  const press = ({ detail }: MouseEvent): unknown =>
    off || (confirm && detail > 1) || player.press(input);
  return html`<button
    class="button"
    aria-disabled=${!!off}
    @click=${press}
    .textContent=${player.confirming === input ? confirm : label}
  ></button>`;
}

export function board(widget: Widget, view: View): TemplateResult {
  const { host, strings, settings, player, panels, afterword, opener } = widget;
  const sitting = widget.sitting!;
  const { shown } = player;
  const hasEnded = sitting.result !== undefined;
  const isOver = hasEnded && !shown;
  const { status, aids = [], aside } = hasEnded && shown ? shown : view;
  const secret = host.debug ? (widget.state.puzzle.answer ?? widget.state.puzzle.dealt) : undefined;
  const wayOn =
    sitting.puzzle.mode === 'daily' && sitting.isPast
      ? button(strings.today, () => opener.choose({}))
      : '';
  const press = ({ detail }: PressEvent): void => player.press(detail);

  return html`<div
    class="play"
    ?data-over=${isOver}
    ?data-more=${isOver && afterword.notes.length > 1}
    ?inert=${!!panels.current}
  >
    <p
      class="status"
      .textContent=${isOver && afterword.streak > 1 ? `${status} ${strings.running(afterword.streak)}` : status}
    ></p>
    <fl-grid
      class="board"
      exportparts="tile, green, yellow, grey"
      .grid=${view.grid}
      .strings=${strings}
      @fl-press=${press}
    ></fl-grid>
    <div class="aids">
      ${secret ? html`<p translate="no">${secret.toUpperCase()}</p>` : nothing}
      ${isOver ? nothing : [aside && html`<p>${aside}</p>`, aids.map((each) => aid(widget, each)), wayOn]}
    </div>
    ${
      isOver
        ? result(widget)
        : html`<fl-keyboard
            exportparts="key, green, yellow, grey, draw"
            .keys=${{ ...view.keys, marks: (shown ?? view).keys.marks }}
            .legend=${view.grid.legend}
            .layout=${settings.layout ?? strings.layout}
            .strings=${strings}
            @fl-press=${press}
          ></fl-keyboard>`
    }
  </div>`;
}
