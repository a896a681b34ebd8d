// What a writer adds to a puzzle: a title that leads home, a clue, and a reward for winners.
import { html, nothing, type TemplateResult } from 'lit';
import type { Strings } from '../../languages/strings.js';
import type { Actions, Clue, Link, Reward } from '../../session/snapshot.js';
import { buttons } from './button.js';

/** Anyone can write a link to a puzzle, so a link always shows where it leads. */
const host = (link: Link): TemplateResult =>
  html`<span class="host" translate="no"><bdi dir="ltr" .textContent=${link.host}></bdi></span>`;

export const titleLink = (title: string, link: Link): TemplateResult =>
  html`<a href=${link.href} target="_top" rel="nofollow" referrerpolicy="strict-origin">
    <span class="name" .textContent=${title}></span> ${host(link)}
  </a>`;

export const clueText = (text: string, strings: Strings): TemplateResult =>
  html`<p class="clue" part="clue">
    <b .textContent=${strings.clue}></b> <span .textContent=${text}></span>
  </p>`;

export function clue({ text, button }: Clue, strings: Strings, actions: Actions): TemplateResult {
  if (button) return html`<div class="clue-box">${buttons([button], actions)}</div>`;
  // A long clue scrolls, which a keyboard can do only if it takes the focus.
  return html`<div class="clue-box" role="note" tabindex="0">${clueText(text!, strings)}</div>`;
}

const rewardLink = (link: Link): TemplateResult =>
  html`<a href=${link.href} target="_blank" rel="nofollow noopener" referrerpolicy="strict-origin"
    >${host(link)}</a
  >`;

export const reward = ({ text, link }: Reward): TemplateResult =>
  html`<div class="reward">
    ${text ? html`<p .textContent=${text}></p>` : nothing} ${link ? rewardLink(link) : nothing}
  </div>`;
