// What takes the keyboard's place when a game is over.
import { html, nothing, type TemplateResult } from 'lit';
import type { Locale } from '../../locales/en.js';
import type { Actions, Countdown, Result } from '../../session/snapshot.js';
import { buttons } from './button.js';
import { notes } from './notes.js';

const countdown = (next: Countdown, strings: Locale): TemplateResult =>
  html`<fl-countdown .next=${next} .strings=${strings}></fl-countdown>`;

export const result = (shown: Result, strings: Locale, actions: Actions): TemplateResult =>
  html`<div class="result" role="group" aria-label=${strings.result} tabindex="-1">
    ${notes(shown.lead, strings)}
    <div class="buttons">${buttons(shown.buttons, actions)}</div>
    ${shown.countdown ? countdown(shown.countdown, strings) : nothing}
    <div class="more">${notes(shown.more, strings)}</div>
  </div>`;
