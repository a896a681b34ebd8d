// Draws the ways of bringing words in, and how the last ones were read.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { excerpt } from '../lists/fault.js';
import type { TableSentences } from './en.js';
import type { Import, Importer, Placing } from './importer.js';
import type { DateOrder, Use } from './layout.js';
import { filledRows } from '../lists/model.js';
import { selectField, valueOf, type Choices } from './select-field.js';

/** How many of the first rows are offered as the header. */
const HEADER_CHOICES = 5;

function columnName({ sheet, layout }: Import, column: number, strings: TableSentences): string {
  return excerpt(sheet.cells[layout.header]?.[column] || strings.import.column(column + 1));
}

function questionOf({ sheet, layout, reading, result }: Import, strings: TableSentences): string {
  const { doubts } = strings.import;
  if (reading.question) return doubts[reading.question];
  if (result || !layout.doubt) return '';
  if (layout.doubt === 'columns') return doubts.columns;
  return doubts.header(excerpt(sheet.cells[0][layout.uses.indexOf('word')]));
}

/** What was taken, and everything that was not. */
function report(current: Import, strings: TableSentences): string {
  const { sheets, reading, placing, base, result } = current;
  const unused = reading.unusedColumns.map((column) => columnName(current, column, strings));
  const replaced = placing === 'replace' ? filledRows(base).length : 0;
  const sentences = [
    result && strings.import.taken(reading.rows.length),
    replaced && strings.import.replaced(replaced),
    unused.length && strings.import.unused(unused.join(', ')),
    reading.skippedLines && strings.import.skipped(reading.skippedLines),
    sheets.length > 1 && strings.import.otherSheets,
  ];
  return sentences.filter(Boolean).join(' ');
}

function columnFields(importer: Importer, strings: TableSentences): TemplateResult[] {
  const current = importer.current!;
  const { sheet, layout } = current;
  const body = sheet.cells.slice(layout.header + 1);
  const choices: Choices = [...Object.entries(strings.columns), ['', strings.import.leaveOut]];

  function choose(column: number, use: Use): void {
    // There is one date to a row, so another date column gives way.
    const uses = layout.uses.map((other) => (other === 'date' && use === 'date' ? '' : other));
    uses[column] = use;
    void importer.revise({ layout: { ...layout, uses } });
  }

  return layout.uses.flatMap((use, column) => {
    const samples = body.map((cells) => cells[column]).filter(Boolean);
    if (!samples.length) return [];
    return html`<div>
      ${selectField<Use>({
        id: `column-${column}`,
        label: columnName(current, column, strings),
        choices,
        chosen: use,
        onChange: (chosen) => choose(column, chosen),
      })}
      <p class="hint sample">${samples.slice(0, 3).map(excerpt).join(' · ')}</p>
    </div>`;
  });
}

function readingFields(importer: Importer, { import: strings }: TableSentences): TemplateResult {
  const { sheets, sheet, layout, reading, placing, base } = importer.current!;
  const headers: Choices = sheet.cells
    .slice(0, Math.max(HEADER_CHOICES, layout.header + 1))
    .map((cells, row) => [
      `${row}`,
      strings.headerRow(row + 1, excerpt(cells.filter(Boolean).join(', '))),
    ]);
  const sheetField = selectField({
    id: 'sheet',
    label: strings.sheet,
    choices: sheets.map(({ name }, index) => [`${index}`, name ?? '']),
    chosen: `${sheets.indexOf(sheet)}`,
    onChange: (index) => importer.chooseSheet(sheets[+index]),
  });
  const headerField = selectField({
    id: 'header',
    label: strings.header,
    choices: [['-1', strings.noHeader], ...headers],
    chosen: `${layout.header}`,
    onChange: (row) => importer.chooseHeader(+row),
  });
  const orderField = selectField<DateOrder | ''>({
    id: 'order',
    label: strings.order,
    choices: [['', strings.choose], ...Object.entries(strings.orders)],
    chosen: layout.order ?? '',
    onChange: (order) => importer.revise({ layout: { ...layout, order: order || undefined } }),
  });
  const placingField = selectField<Placing>({
    id: 'placing',
    label: strings.placing,
    choices: Object.entries(strings.placings),
    chosen: placing,
    onChange: (chosen) => importer.revise({ placing: chosen }),
  });
  return html`<div class="fields">
    ${sheets.length > 1 ? sheetField : nothing} ${headerField}
    ${layout.order || reading.question === 'order' ? orderField : nothing}
    ${filledRows(base).length ? placingField : nothing}
  </div>`;
}

function panel(importer: Importer, strings: TableSentences): TemplateResult {
  const current = importer.current!;
  const question = questionOf(current, strings);
  const use = html`<button
    class="main"
    ?disabled=${!!current.reading.question}
    @click=${() => importer.take()}
  >
    ${strings.import.use}
  </button>`;

  function close({ target }: Event): void {
    const root = (target as Element).getRootNode() as ShadowRoot;
    root.getElementById('open-list')!.focus();
    importer.close();
  }

  return html`<div class="import stack" role="group" aria-labelledby="import-title">
    <h3 id="import-title">${current.name ?? strings.import.pasted}</h3>
    <p class="note ${question ? 'warning' : ''}" role="alert">
      ${question} ${report(current, strings)}
    </p>
    ${readingFields(importer, strings)}
    <div class="fields columns">${columnFields(importer, strings)}</div>
    <div class="actions">
      ${current.result ? nothing : use}
      <button @click=${close}>
        ${current.result ? strings.import.done : strings.import.cancel}
      </button>
    </div>
  </div>`;
}

export function importTemplate(importer: Importer, strings: TableSentences): TemplateResult {
  function chooseFile({ target }: Event): void {
    (target as Element).parentElement!.querySelector('input')!.click();
  }

  async function openChosenFile({ target }: Event): Promise<void> {
    const chooser = target as HTMLInputElement;
    if (chooser.files?.[0]) await importer.openFile(chooser.files[0]);
    // Otherwise the same file, chosen again, would fire no event.
    chooser.value = '';
  }

  return html`<div>
      <label for="words">${strings.words}</label>
      <textarea
        id="words"
        name="words"
        rows="3"
        spellcheck="false"
        autocapitalize="none"
        aria-describedby="words-hint"
        .value=${live(importer.text)}
        @input=${(event: Event) => (importer.text = valueOf(event))}
      ></textarea>
      <p id="words-hint" class="hint">${strings.wordsHint}</p>
    </div>
    <div class="actions">
      <button id="add-words" @click=${() => importer.addTyped()}>${strings.addWords}</button>
      <button id="open-list" @click=${chooseFile}>${strings.openFile}</button>
      <input id="list-file" type="file" hidden @change=${openChosenFile} />
    </div>
    ${importer.fault ? html`<p class="note fault" role="alert">${importer.fault}</p>` : nothing}
    ${importer.current ? panel(importer, strings) : nothing}`;
}
