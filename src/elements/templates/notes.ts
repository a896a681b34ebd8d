// Passages of help, of statistics, and of the details under a result.
import { html, nothing, type TemplateResult } from 'lit';
import type { Definition } from '../../engine/lexicon.js';
import type { Grid, Note, Shared } from '../../engine/view.js';
import type { Strings } from '../../languages/strings.js';
import type { Actions } from '../../session/snapshot.js';
import { buttons } from './button.js';

const definition = ({ spelling, partOfSpeech, meaning }: Definition): TemplateResult =>
  html`<p class="definition">
    <b translate="no">${spelling}</b> <i .textContent=${partOfSpeech}></i>
    <span .textContent=${meaning}></span>
  </p>`;

const picture = (grid: Grid, strings: Strings): TemplateResult =>
  html`<fl-grid
    still
    exportparts="tile, green, yellow, grey"
    .grid=${grid}
    .strings=${strings}
  ></fl-grid>`;

const wordRoute = (words: string[]): TemplateResult =>
  html`<ol class="route" translate="no">
    ${words.map((word) => html`<li>${word.toUpperCase()}</li>`)}
  </ol>`;

const chart = ({ figures, bars }: Note, strings: Strings): TemplateResult =>
  html`<fl-stats .figures=${figures} .bars=${bars} .strings=${strings}></fl-stats>`;

const shareButton = (shared: Shared, strings: Strings, actions: Actions): TemplateResult =>
  html`<div class="buttons">
    ${buttons([{ label: strings.share, command: { type: 'share', shared } }], actions)}
  </div>`;

const passage = (note: Note, strings: Strings, actions: Actions): TemplateResult =>
  html`<div class="note">
    ${note.heading ? html`<h3 .textContent=${note.heading}></h3>` : nothing}
    ${note.definitions?.map(definition)} ${note.grid ? picture(note.grid, strings) : nothing}
    ${note.route ? wordRoute(note.route) : nothing}
    ${note.figures || note.bars ? chart(note, strings) : nothing}
    ${note.lines?.map((line) => html`<p .textContent=${line}></p>`)}
    ${note.shared ? shareButton(note.shared, strings, actions) : nothing}
  </div>`;

export const notes = (all: Note[], strings: Strings, actions: Actions): TemplateResult[] =>
  all.map((note) => passage(note, strings, actions));
