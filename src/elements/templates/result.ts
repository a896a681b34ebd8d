// What takes the keyboard's place when a game is over.
import { html, nothing, type TemplateResult } from 'lit';
import { MANIFESTS } from '../../games/catalogue.js';
import type { Sentences } from '../../generated/sentences/frame.js';
import type { Strings } from '../../languages/strings.js';
import type { Actions, Button, Countdown, Result } from '../../session/snapshot.js';
import type { GameSet } from '../controllers/games.js';
import { isFinished, nextGame, setText } from '../day-set.js';
import { buttons } from './button.js';
import { notes } from './notes.js';
import { clueText, reward } from './writer.js';

const countdown = (next: Countdown, strings: Strings): TemplateResult =>
  html`<fl-countdown .next=${next} .strings=${strings}></fl-countdown>`;

/** The way to the next game of a set, and the share of all that are finished. */
export function onward(set: GameSet, strings: Sentences, actions: Actions): TemplateResult {
  const next = nextGame(set.tabs, set.open);
  const text = setText(set.tabs, set.day, strings);
  const share: Button = { label: strings.shareSet, command: { type: 'share-text', text } };
  return html`<div class="buttons onward">
    ${next && html`<button part="button" class="button" @click=${() => set.choose(next)} .textContent=${strings.next({ title: MANIFESTS[next].title })}></button>`}
    ${buttons(set.tabs.filter(isFinished).length > 1 ? [share] : [], actions)}
  </div>`;
}

export const result = (
  shown: Result,
  strings: Strings,
  actions: Actions,
  next?: TemplateResult,
): TemplateResult =>
  html`<div class="result" role="group" aria-label=${strings.result} tabindex="-1">
    <div class="has-more">
      ${notes(shown.lead, strings, actions)} ${shown.clue ? clueText(shown.clue, strings) : nothing}
      ${shown.reward ? reward(shown.reward) : nothing}
      ${shown.slot ? html`<slot name=${shown.slot}></slot>` : nothing}
      <div class="buttons">${buttons([shown.share, ...shown.buttons], actions)}</div>
      ${next} ${shown.countdown ? countdown(shown.countdown, strings) : nothing}
      <div class="more">${notes(shown.more, strings, actions)}</div>
      <div class="end"></div>
    </div>
  </div>`;
