// The masthead: the title, the three buttons and the dateline.
import { html, nothing, type TemplateResult } from 'lit';
import type { ActiveGame } from '../../session/active-game.js';
import { dateOf } from '../../engine/calendar.js';
import type { Locale } from '../../locales/en.js';
import type { Widget } from '../widget.js';
import { icon } from './icons.js';

/** With its year, if that is not this one. */
export const dateText = ({ puzzle: { day, today } }: ActiveGame, strings: Locale): string =>
  strings.date(dateOf(day), dateOf(day).getUTCFullYear() !== dateOf(today()).getUTCFullYear());

function dateline(sitting: ActiveGame, strings: Locale): TemplateResult {
  const { mode, day, game } = sitting.puzzle;
  const { when, scores } = sitting.play.save;
  const isLate = when === 'late' || (mode === 'archive' && !scores.length);
  const which =
    mode === 'practice' || mode === 'challenge' ? strings[mode] : day >= 0 && strings.number(day);
  const labels = [which, isLate && strings.late, game.edition?.label].filter(Boolean);
  return html`<span .textContent=${labels.join(' · ')}></span>
    <span .textContent=${sitting.isDated ? dateText(sitting, strings) : ''}></span>`;
}

export function header(widget: Widget, title: string): TemplateResult {
  const { sitting, strings, panels } = widget;
  const tool = (name: 'menu' | 'statistics' | 'settings'): TemplateResult => {
    const isOpen = panels.current?.name === name;
    const toggle = ({ currentTarget }: Event): unknown =>
      isOpen ? panels.close() : panels.open(name, strings.panels[name], currentTarget as Element);
    return html`<button
      class="tool"
      aria-label=${strings.panels[name]}
      aria-haspopup="dialog"
      aria-expanded=${isOpen}
      @click=${toggle}
    >
      ${icon(name)}
    </button>`;
  };
  return html`<div part="header">
    <h2 translate="no">${title}</h2>
    <div class="tools">
      ${sitting ? [tool('menu'), tool('statistics'), tool('settings')] : nothing}
    </div>
    <p class="dateline">${sitting ? dateline(sitting, strings) : nothing}</p>
  </div>`;
}
