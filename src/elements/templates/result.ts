// What takes the keyboard's place when a game is over.
import { html, nothing, type TemplateResult } from 'lit';
import { shareResult } from '../sharing.js';
import type { Widget } from '../widget.js';
import { button } from './button.js';
import { notes } from './notes.js';

export function result(widget: Widget): TemplateResult {
  const { strings, afterword, panels, player, opener, extras, errands } = widget;
  const { puzzle, play, isPast, store } = widget.sitting!;
  const { game, mode } = puzzle;
  const canReview = extras.present && game.review?.(play.board, play.save);
  const canReplay = game.forPoints || mode === 'practice';
  const isCurrent = mode === 'daily' && !isPast;
  const next = isCurrent && store.lasting && !panels.current;

  return html`<div class="result" role="group" aria-label=${strings.result} tabindex="-1">
    ${notes(widget, afterword.notes.slice(0, 1))}
    <div class="buttons">
      ${button(strings.share, () => shareResult(widget), 'main')}
      ${canReview ? button(strings.panels.review, () => panels.open('review', strings.panels.review)) : nothing}
      ${canReplay ? button(strings.again, player.again) : isCurrent ? button(strings.practice, player.practise) : nothing}
      ${isCurrent ? nothing : button(strings.today, mode === 'daily' ? () => opener.choose({}) : opener.today)}
    </div>
    ${next ? html`<fl-countdown .puzzle=${puzzle} .strings=${strings}></fl-countdown>` : nothing}
    <div class="more">
      ${notes(widget, [...(errands.tally ? afterword.community : []), ...afterword.notes.slice(1)])}
    </div>
  </div>`;
}
