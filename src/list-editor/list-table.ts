// <five-list-table>: a writer's list as a table. It knows nothing of the page that holds it.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { dayAt, isoDate, newestDay, parseDate } from '../engine/calendar.js';
import { languageOf } from '../languages/languages.js';
import { Editor } from './editor.js';
import * as edits from './old-edits.js';
import en, { type TableSentences } from './en.js';
import { faultsOf, type RowFaults } from './old-faults.js';
import fr from './fr.js';
import { importTemplate } from './import-template.js';
import { Importer } from './importer.js';
import * as parts from './list-template.js';
import { newList, nextOpening, numberOf, openingDays, rowOn, type List } from '../lists/model.js';
import { rows } from './old-row-styles.js';
import { rowTemplate, type RowActions, type RowView } from './row-template.js';
import { controls, layout } from './old-styles.js';

/** Below this width, in rem, each row is drawn as a card. */
const TABLE_WIDTH = 51;

const today = (): number => dayAt(Date.now());

export interface RowPreview {
  index: number;
  issue: number;
  /** A date on which the row is played, or nothing in a sequence. */
  date: string;
  /** The row's own button was pressed, so the page may bring its preview into view. */
  isAsked: boolean;
}

/**
 * @fires list-change - With `detail.list`, after each edit.
 * @fires row-preview - With a `RowPreview`, when a row is chosen.
 * @fires list-open - With `detail.list` and `detail.settings`, for a file that the builder saved.
 *   Unless the event is cancelled, the table then takes that list as an edit.
 */
export class ListTable extends LitElement {
  static override styles = [controls, layout, rows];

  static override properties = {
    list: { attribute: false },
    published: { attribute: false },
    givenFaults: { attribute: false },
    lang: { noAccessor: true },
    readOnly: { type: Boolean },
    page: { state: true },
    selected: { state: true },
    isNarrow: { state: true },
  };

  list = newList(today());
  /** What readers have. An edit that would change one of its begun days asks first. */
  published?: List;
  /** Faults to show in place of the table's own, for a list that was read elsewhere. */
  givenFaults?: RowFaults[];
  /** The rows cannot be edited. The schedule still can. */
  readOnly = false;

  private page = 0;
  private selected = -1;
  private isNarrow = false;

  readonly #editor: Editor = new Editor(this);
  readonly #importer: Importer = new Importer(this, (list) => this.#editor.edit(list));
  readonly #resizes = new ResizeObserver(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.isNarrow = this.clientWidth < TABLE_WIDTH * rem;
  });

  get strings(): TableSentences {
    return { en, fr }[languageOf(this.lang)];
  }

  /** Does what "Open a file" does. */
  async chooseFile(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('#list-file')?.click();
  }

  /** On a phone, what is said about new words can lie below the screen. */
  async showImport(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
  }

  override attributeChangedCallback(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('list') && this.#editor.noticeNewList()) {
      this.selected = -1;
      this.page = Math.floor(Math.max(rowOn(this.list, today()), 0) / parts.PAGE_ROWS);
    }
    const lastPage = Math.ceil(this.list.rows.length / parts.PAGE_ROWS) - 1;
    this.page = Math.max(Math.min(this.page, lastPage), 0);
  }

  get #faults(): RowFaults[] {
    return this.givenFaults ?? faultsOf(this.#editor.shown, this.strings);
  }

  #announce(index: number, isAsked: boolean): void {
    const { list } = this;
    const day = nextOpening(list, index, today());
    const date = day === undefined ? '' : isoDate(day);
    const detail: RowPreview = { index, issue: numberOf(list, index), date, isAsked };
    this.dispatchEvent(new CustomEvent('row-preview', { bubbles: true, detail }));
  }

  /** Shows a row, and puts the focus on one of its controls. */
  async #goTo(index: number, part: string): Promise<void> {
    this.selected = index;
    this.page = Math.floor(Math.max(index, 0) / parts.PAGE_ROWS);
    await this.updateComplete;
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    const row = `[data-index="${index}"]`;
    const wanted = find(`${row} [data-part="${part}"]:enabled`) ?? find(`${row} button`);
    (wanted ?? find('#add-row'))?.focus();
    if (index >= 0) this.#announce(index, false);
  }

  async #addRow(): Promise<void> {
    if (await this.#editor.edit(edits.addRow(this.list, today()))) {
      await this.#goTo(this.list.rows.length - 1, 'word');
    }
  }

  readonly #rowActions: RowActions = {
    select: (index) => {
      if (index === this.selected) return;
      this.selected = index;
      this.#announce(index, false);
    },
    preview: (index) => {
      this.selected = index;
      this.#announce(index, true);
    },
    type: (index, column, text) => {
      const list = this.#editor.shown;
      this.#editor.type(edits.replaceRow(list, index, { ...list.rows[index], [column]: text }));
    },
    finishTyping: () => this.#editor.finishTyping(),
    paste: (event) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (this.readOnly || !/[\t\n\r]/.test(text.trim())) return;
      event.preventDefault();
      void this.#importer.addText(text);
    },
    goDown: async (index, column) => {
      await this.#editor.finishTyping();
      if (index + 1 < this.list.rows.length) await this.#goTo(index + 1, column);
      else if (!this.readOnly) await this.#addRow();
    },
    setDate: async (index, date) => {
      const row = { ...this.list.rows[index], date };
      if (!(await this.#editor.edit(edits.replaceRow(this.list, index, row)))) return;
      // A new date may move the row. The focus follows, once the browser has finished moving it.
      const moved = this.list.rows.indexOf(row);
      if (moved !== index) setTimeout(() => this.#goTo(moved, 'word'));
    },
    move: async (index, step) => {
      if (!(await this.#editor.edit(edits.swapRows(this.list, index, index + step)))) return;
      await this.#goTo(index + step, step < 0 ? 'up' : 'down');
    },
    remove: async (index) => {
      if (!(await this.#editor.edit(edits.deleteRow(this.list, index)))) return;
      await this.#goTo(Math.min(index, this.list.rows.length - 1), 'number');
    },
  };

  readonly #listActions: parts.ListActions = {
    setSchedule: (schedule) => this.#editor.edit(edits.withSchedule(this.list, schedule)),
    setFrom: (from) => {
      // A date that is missing, or before the games' first day, is put back as it was.
      if ((parseDate(from) ?? -1) < 0) this.requestUpdate();
      else void this.#editor.edit({ ...this.list, from });
    },
    turnTo: (page) => (this.page = page),
    goToFault: () => {
      const faulty = this.#faults.flatMap((faults, index) => {
        const [column] = Object.keys(faults);
        return column ? [{ index, column }] : [];
      });
      const { index, column } = faulty.find((each) => each.index > this.selected) ?? faulty[0];
      void this.#goTo(index, column);
    },
    writeOutRepeats: () =>
      this.#editor.edit(edits.writeOutRepeats(this.list, newestDay(Date.now()))),
  };

  #rowViews(list: List, faults: RowFaults[]): RowView[] {
    const days = openingDays(list);
    const current = rowOn(list, today());
    const first = this.page * parts.PAGE_ROWS;
    return list.rows.slice(first, first + parts.PAGE_ROWS).map((row, offset) => {
      const index = first + offset;
      return {
        row,
        index,
        number: numberOf(list, index),
        day: days[index],
        faults: faults[index] ?? {},
        hasOwnDate: list.schedule === 'dates',
        isToday: index === current,
        isSelected: index === this.selected,
        isLast: index === list.rows.length - 1,
        isReadOnly: this.readOnly,
      };
    });
  }

  #table(list: List): TemplateResult {
    const { strings, readOnly: isReadOnly } = this;
    const faults = this.#faults;
    const faultCount = faults.flatMap(Object.keys).length;
    const views = this.#rowViews(list, faults);
    return html`
      ${parts.summary({ list, today: today(), faultCount, isReadOnly }, this.#listActions, strings)}
      <div>
        <table role="table" class=${this.isNarrow ? 'cards' : ''} aria-label=${strings.table}>
          <thead>
            ${parts.headings(isReadOnly, strings)}
          </thead>
          <tbody role="rowgroup">
            ${views.map((view) => rowTemplate(view, this.#rowActions, strings))}
          </tbody>
        </table>
        <p class="hint">${strings.columnsHint}</p>
      </div>
    `;
  }

  override render(): TemplateResult {
    const { strings } = this;
    const list = this.#editor.shown;
    const undo = html`<button @click=${() => this.#editor.undo()}>${strings.undo}</button>`;
    const buttons = html`
      <button id="add-row" @click=${this.#addRow}>${strings.addRow}</button>
      ${this.#editor.canUndo ? undo : nothing}
    `;
    return html`<div class="stack">
      ${parts.scheduleFields(list, this.#listActions, strings)}
      ${this.readOnly ? nothing : importTemplate(this.#importer, strings)}
      ${list.rows.length ? this.#table(list) : nothing}
      <div class="actions">
        ${this.readOnly ? nothing : buttons}
        ${parts.pager(list, this.page, this.#listActions, strings)}
      </div>
    </div>`;
  }
}

customElements.define('five-list-table', ListTable);

declare global {
  interface HTMLElementTagNameMap {
    'five-list-table': ListTable;
  }
}
