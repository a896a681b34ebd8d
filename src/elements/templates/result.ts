// What takes the keyboard's place when a game is over.
import { html, nothing, type TemplateResult } from 'lit';
import type { Locale } from '../../languages/en.js';
import type { Actions, Countdown, Result } from '../../session/snapshot.js';
import { buttons } from './button.js';
import { notes } from './notes.js';
import { clueText, reward } from './writer.js';

const countdown = (next: Countdown, strings: Locale): TemplateResult =>
  html`<fl-countdown .next=${next} .strings=${strings}></fl-countdown>`;

export const result = (shown: Result, strings: Locale, actions: Actions): TemplateResult =>
  html`<div class="result" role="group" aria-label=${strings.result} tabindex="-1">
    <div class="has-more">
      ${notes(shown.lead, strings, actions)} ${shown.clue ? clueText(shown.clue, strings) : nothing}
      ${shown.reward ? reward(shown.reward) : nothing}
      ${shown.slot ? html`<slot name=${shown.slot}></slot>` : nothing}
      <div class="buttons">${buttons(shown.buttons, actions)}</div>
      ${shown.countdown ? countdown(shown.countdown, strings) : nothing}
      <div class="more">${notes(shown.more, strings, actions)}</div>
      <div class="end"></div>
    </div>
  </div>`;
