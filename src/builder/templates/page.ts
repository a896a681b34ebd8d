// The builder's page: its steps in order, with the game to try.
import { html, nothing, type TemplateResult } from 'lit';
import { COLOURS_PICKED } from '../colours.js';
import { formsOf, isInPage } from '../platforms.js';
import { previewDate } from '../preview.js';
import { dateField } from '../../list-editor/date-field.js';
import { valueOf } from '../../list-editor/select-field.js';
import type { View } from '../view.js';
import { noteLine, radioField } from './fields.js';
import { gameStep } from './game-step.js';
import { publishStep } from './publish-step.js';
import { shelfBar } from './shelf-bar.js';

function swatches({ desk, fields, notes, strings }: View): TemplateResult {
  const inputs = COLOURS_PICKED.map(
    (name) =>
      html`<label>
        <input
          type="color"
          name=${name}
          .value=${fields[name]}
          @input=${(event: Event) => desk.setFields({ [name]: valueOf(event) })}
        /><span>${strings[name]}</span>
      </label>`,
  );
  return html`<div>
    <div class="swatches">${inputs}</div>
    ${noteLine('paper', notes.paper)}
  </div>`;
}

function lookStep(view: View): TemplateResult {
  const { fields, strings } = view;
  const followsPage = formsOf(fields).some(isInPage);
  const hint = html`<p class="hint">${followsPage ? strings.autoPage : strings.autoDevice}</p>`;
  return html`<section>
    <h2>${strings.lookStep}</h2>
    <div>
      ${radioField(view, 'theme', strings.theme, [
        ['', strings.auto],
        ['light', strings.light],
        ['dark', strings.dark],
        ['own', strings.own],
      ])}
      ${fields.theme ? nothing : hint}
    </div>
    ${fields.theme === 'own' ? swatches(view) : nothing}
  </section>`;
}

/** preview.ts puts the game into `#game`. */
function tryStep(view: View): TemplateResult {
  const { desk, strings } = view;
  const isOnDisk = location.protocol === 'file:';
  return html`<section id="try">
    <div class="title">
      <h2>${strings.preview}</h2>
      <label for="preview">${strings.previewDate}</label>
      ${dateField({
        id: 'preview',
        value: previewDate(view),
        onChange: (date) => desk.tell({ previewDate: date }),
      })}
    </div>
    ${isOnDisk ? html`<p class="note warning">${strings.onDisk}</p>` : nothing}
    <div id="game" ?hidden=${isOnDisk}></div>
    <p class="hint" ?hidden=${isOnDisk}>${strings.previewHint}</p>
  </section>`;
}

export function page(view: View): TemplateResult {
  return html`${shelfBar(view)}
    <form novalidate @submit=${(event: Event) => event.preventDefault()}>
      ${gameStep(view)} ${lookStep(view)} ${tryStep(view)} ${publishStep(view)}
    </form>`;
}
