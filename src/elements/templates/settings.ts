// The player's settings.
import { html, nothing, type TemplateResult } from 'lit';
import { changeSetting } from '../../platform/settings.js';
import type { Locale } from '../../locales/en.js';
import type { Widget } from '../widget.js';
import { button } from './button.js';

function toggle(
  { strings, store }: Widget,
  name: keyof Locale['settings'],
  isOn: boolean,
  isLocked = false,
): TemplateResult {
  const [label, hint] = strings.settings[name];
  const flip = (): unknown => isLocked || changeSetting(store, name, !isOn);
  return html`<div class="setting">
    <label for=${name}>${label}</label>
    <button
      id=${name}
      role="switch"
      aria-checked=${isOn}
      aria-disabled=${isLocked}
      aria-describedby="${name}-hint"
      @click=${flip}
    ></button>
    <p id="${name}-hint">${hint}</p>
  </div>`;
}

function choice(
  { store }: Widget,
  name: 'theme' | 'layout',
  label: string,
  labels: Record<string, string>,
  chosen: string,
): TemplateResult {
  return html`<div class="setting">
    <label for=${name}>${label}</label>
    <select
      id=${name}
      @change=${({ target }: Event) => changeSetting(store, name, (target as HTMLSelectElement).value)}
    >
      ${Object.entries(labels).map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
    </select>
  </div>`;
}

export function settings(widget: Widget): TemplateResult {
  const { strings, host, extras, panels, settings: own } = widget;
  const { puzzle, play, result, hard } = widget.sitting!;
  const isUnderWay = play.save.moves.length > 0 && result === undefined;
  return html`${puzzle.game.hasHardMode ? toggle(widget, 'hard', isUnderWay ? hard : own.hard, isUnderWay && !hard) : nothing}
  ${toggle(widget, 'contrast', own.contrast)}${toggle(widget, 'sentence', own.sentence)}
  ${host.tally ? toggle(widget, 'send', own.send) : nothing}
  ${choice(widget, 'theme', strings.theme, strings.themes, own.theme ?? 'auto')}
  ${choice(widget, 'layout', strings.keyboard, strings.layouts, own.layout ?? strings.layout)}
  ${extras.present ? button(strings.backUp, () => panels.open('backup', strings.panels.backup), 'entry') : nothing}`;
}
