// Passages of help, of statistics, and of the details under a result.
import { html, type TemplateResult } from 'lit';
import type { Definition } from '../../engine/lexicon.js';
import type { Grid, Note, Shared } from '../../engine/view.js';
import { capitals } from '../../languages/letters.js';
import { button, type Context } from '../templates/controls.js';

function definition(
  { spelling, partOfSpeech, meaning }: Definition,
  { wordLang, pageLang }: Context,
): TemplateResult {
  // Only our own definitions name a part of speech, and they are in the words' language.
  return html`<p class="definition" lang=${partOfSpeech ? wordLang : pageLang}>
    <b translate="no" lang=${wordLang}>${spelling}</b> <i .textContent=${partOfSpeech}></i>
    <span .textContent=${meaning}></span>
  </p>`;
}

const picture = (grid: Grid, { strings, wordLang }: Context): TemplateResult =>
  html`<fl-grid
    inner
    still
    exportparts="tile, green, yellow, grey"
    .grid=${grid}
    .strings=${strings}
    .wordLang=${wordLang}
  ></fl-grid>`;

const wordRoute = (words: string[], { wordLang }: Context): TemplateResult =>
  html`<ol class="route" translate="no" lang=${wordLang}>
    ${words.map((word) => html`<li>${capitals(word, wordLang)}</li>`)}
  </ol>`;

const chart = ({ figures, bars }: Note, { strings }: Context): TemplateResult =>
  html`<fl-stats inner .figures=${figures} .bars=${bars} .strings=${strings}></fl-stats>`;

const shareButton = (shared: Shared, context: Context): TemplateResult =>
  html`<div class="buttons">
    ${button({ label: context.strings.share, command: { type: 'share', shared } }, context)}
  </div>`;

const passage = (note: Note, context: Context): TemplateResult =>
  html`<div class="note" ?data-needs-keyboard=${note.needsKeyboard}>
    ${note.heading && html`<h3 .textContent=${note.heading}></h3>`}
    ${note.definitions?.map((each) => definition(each, context))}
    ${note.grid && picture(note.grid, context)} ${note.route && wordRoute(note.route, context)}
    ${(note.figures || note.bars) && chart(note, context)}
    ${note.lines?.map((line) => html`<p .textContent=${line}></p>`)}
    ${note.shared && shareButton(note.shared, context)}
  </div>`;

export const notes = (all: Note[], context: Context): TemplateResult[] =>
  all.map((note) => passage(note, context));
