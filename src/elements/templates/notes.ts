// Passages of help, statistics and afterword.
import { html, type TemplateResult } from 'lit';
import type { Definition } from '../../engine/lexicon.js';
import type { Note } from '../../engine/view.js';
import type { Widget } from '../widget.js';

const definition = ({ spelling, partOfSpeech, meaning }: Definition): TemplateResult =>
  html`<p class="definition">
    <b translate="no">${spelling}</b> <i .textContent=${partOfSpeech}></i>
    <span .textContent=${meaning}></span>
  </p>`;

export const notes = ({ strings }: Widget, all: Note[]): TemplateResult[] =>
  all.map(
    ({ heading, definitions, grid, route, figures, bars, lines }) =>
      html`<div class="note">
        ${heading && html`<h3>${heading}</h3>`}${definitions?.map(definition)}
        ${grid && html`<fl-grid still exportparts="tile, green, yellow, grey" .grid=${grid} .strings=${strings}></fl-grid>`}
        ${
          route &&
          html`<ol class="route" translate="no">
            ${route.map((word) => html`<li>${word.toUpperCase()}</li>`)}
          </ol>`
        }
        ${(figures ?? bars) && html`<fl-stats .figures=${figures} .bars=${bars} .strings=${strings}></fl-stats>`}
        ${lines?.map((line) => html`<p>${line}</p>`)}
      </div>`,
  );
