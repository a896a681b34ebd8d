// A tab for each game in the box, with how it stands today.
import { html, nothing, type TemplateResult } from 'lit';
import { MANIFESTS } from '../../games/catalogue.js';
import type { Sentences } from '../../generated/sentences/frame.js';
import { placeAfter } from '../keystroke.js';
import type { GameSet } from '../controllers/games.js';
import { isFinished, standingOf, type Tab } from '../day-set.js';

/** Arrows move the focus and open nothing, so that no game is loaded in passing. */
function moveFocus(event: KeyboardEvent): void {
  const all = [...(event.currentTarget as Element).querySelectorAll('button')];
  const place = placeAfter(event, all.indexOf(event.target as HTMLButtonElement), [all.length]);
  if (place !== undefined) all[place].focus();
}

function tab(shown: Tab, set: GameSet, strings: Sentences): TemplateResult {
  const { game } = shown;
  const name = MANIFESTS[game].title.split(' ').at(-1)!;
  const isOpen = game === set.open;
  function choose({ detail: clicks, currentTarget }: MouseEvent): void {
    // After a click, arrows and Enter are meant for the game. A keyboard's user keeps their place.
    const frame = (currentTarget as Element).closest<HTMLElement>('.frame')!;
    if (clicks) frame.focus({ preventScroll: true });
    set.choose(game);
  }
  return html`<button
    part="button tab"
    role="tab"
    aria-describedby="${game}-standing"
    aria-selected=${isOpen}
    aria-controls="body"
    tabindex=${isOpen ? 0 : -1}
    ?data-won=${typeof shown.save?.scores[0] === 'number'}
    @click=${choose}
  >
    <b translate="no">${name}</b>
    <span id="${game}-standing" aria-hidden="true">
      ${isFinished(shown) ? html`<span class="unseen">${strings.finished}</span>` : nothing}
      <span .textContent=${standingOf(shown, strings)}></span>
    </span>
  </button>`;
}

export const tabs = (set: GameSet, strings: Sentences): TemplateResult =>
  html`<div part="tabs" role="tablist" aria-label=${strings.games} @keydown=${moveFocus}>
    ${set.tabs.map((shown) => tab(shown, set, strings))}
  </div>`;
