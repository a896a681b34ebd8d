// <five-list-editor>: a writer's list as a table. It knows nothing of the page that holds it.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { dayAt } from '../engine/calendar.js';
import { ENGLISH, type Alphabet } from '../languages/letters.js';
import type { RowProblems } from '../lists/check.js';
import { BLANK_ROW, newList, type List } from '../lists/model.js';
import { issueNumbers, openingDays, rowOn } from '../lists/schedule.js';
import { EditHistory } from './edit-history.js';
import * as edits from './edits.js';
import { faultsOf, faultTexts } from './faults.js';
import { PAGE_ROWS, pager, scheduleFields, summary, type Frame } from './list-frame.js';
import { ListImport, type Unfinished } from './list-import.js';
import { rowTemplate, TEXT_COLUMNS, type RowActions, type RowView } from './list-row.js';
import { rowStyles } from './row-styles.js';
import { controls } from './styles.js';
import { sentencesIn } from './wording.js';

/** Below this width, in rem, each row is drawn as a card. */
const TABLE_WIDTH = 51;

/** These are captured, so that the page has the last keystrokes before it hears them itself. */
const LEAVING = ['visibilitychange', 'beforeunload'];

const today = (): number => dayAt(Date.now());

/**
 * @fires list-change - With `detail.list`, after each edit. Typing counts when its cell is left, and
 *   in all but very long lists when it pauses.
 * @fires row-preview - With `detail.index`, when a row that is not hidden is chosen. `detail.isAsked`
 *   says that its own button was pressed, so the page may bring its preview into view.
 * @fires list-open - With `detail.list` and `detail.settings`, for a file that the builder saved.
 *   Unless the event is cancelled, the editor then takes that list as an edit.
 */
export class ListEditor extends LitElement {
  static override styles = [controls, rowStyles];

  static override properties = {
    list: { attribute: false },
    published: { attribute: false },
    alphabet: { attribute: false },
    queue: { type: Boolean },
    lang: {},
    page: { state: true },
    selected: { state: true },
    isNarrow: { state: true },
  };

  list: List = newList(today());
  /** What readers have. An edit that would change one of its begun days asks first. */
  published?: List;
  alphabet: Alphabet = ENGLISH;
  /** The rows are a writer's coming issues, which have no schedule. */
  queue = false;
  override lang = '';

  private page = 0;
  private selected = -1;
  private isNarrow = false;

  readonly #history: EditHistory = new EditHistory(this);
  readonly #import = new ListImport();
  readonly #resizes = new ResizeObserver(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.isNarrow = this.clientWidth < TABLE_WIDTH * rem;
  });

  /** What the writer has begun to bring in, and is not yet in the list. */
  get unfinished(): Unfinished {
    return this.#import.unfinished;
  }

  /** Puts the focus on it. */
  showUnfinished(): void {
    this.#import.showUnfinished();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    for (const type of LEAVING) addEventListener(type, this.#history.takeTyping, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    for (const type of LEAVING) removeEventListener(type, this.#history.takeTyping, true);
  }

  override willUpdate(): void {
    if (this.#history.noticeNewList()) {
      this.selected = -1;
      this.page = Math.floor(Math.max(rowOn(this.#shown, today()), 0) / PAGE_ROWS);
    }
    const lastPage = Math.ceil(this.list.rows.length / PAGE_ROWS) - 1;
    this.page = Math.max(Math.min(this.page, lastPage), 0);
    const { alphabet, lang } = this;
    const list = this.#scheduled(this.list);
    Object.assign(this.#import, { list, alphabet, lang, edit: this.#takeImport });
  }

  /** A queue goes by no dates, whatever its list says. */
  #scheduled(list: List): List {
    return this.queue ? { ...list, schedule: 'sequence' } : list;
  }

  get #shown(): List {
    return this.#scheduled(this.#history.shown);
  }

  #edit(list: List): Promise<boolean> {
    return this.#history.edit(this.queue ? { ...this.list, rows: list.rows } : list);
  }

  readonly #takeImport = async (list: List): Promise<boolean> => {
    const isTaken = await this.#edit(list);
    await this.updateComplete;
    this.renderRoot.querySelector('#refusal')?.scrollIntoView({ block: 'nearest' });
    return isTaken;
  };

  #choose(index: number, isAsked = false): void {
    this.selected = index;
    const row: edits.EditorRow | undefined = this.#shown.rows[index];
    if (!row || row.isHidden) return;
    this.dispatchEvent(
      new CustomEvent('row-preview', { bubbles: true, detail: { index, isAsked } }),
    );
  }

  /** Shows a row, and puts the focus on one of its controls. */
  async #goTo(index: number, part: string): Promise<void> {
    await this.updateComplete;
    this.#choose(index);
    this.page = Math.floor(Math.max(index, 0) / PAGE_ROWS);
    await this.updateComplete;
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    const row = `[data-index="${index}"]`;
    const wanted = find(`${row} [data-part="${part}"]:enabled`) ?? find(`${row} button`);
    (wanted ?? find('#add-row'))?.focus();
  }

  async #editAndGo(list: List, index: number, part: string): Promise<void> {
    if (await this.#edit(list)) await this.#goTo(Math.min(index, list.rows.length - 1), part);
  }

  #addRow(): Promise<void> {
    return this.#editAndGo(edits.addRow(this.#shown, today()), Infinity, 'word');
  }

  readonly #rowActions: RowActions = {
    select: (index) => index !== this.selected && this.#choose(index),
    type: (index, column, text) => {
      const list = this.#history.shown;
      this.#history.type(edits.replaceRow(list, index, { ...list.rows[index], [column]: text }));
    },
    finishTyping: () => this.#history.finishTyping(),
    paste: (event, column) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      // A clue may well be copied with a line break in it.
      if (!(column === 'word' ? /[\t\n\r]/ : /\t/).test(text.trim())) return;
      event.preventDefault();
      void this.#history.finishTyping().then(() => this.#import.addText(text));
    },
    goDown: async (index, column) => {
      await this.#history.finishTyping();
      await (index + 1 < this.list.rows.length ? this.#goTo(index + 1, column) : this.#addRow());
    },
    setDate: async (index, date) => {
      const row = { ...this.list.rows[index], date };
      if (!(await this.#edit(edits.replaceRow(this.#shown, index, row)))) return;
      // A new date may move the row. The focus follows, once the browser has finished moving it.
      const moved = this.list.rows.indexOf(row);
      if (moved !== index) setTimeout(() => this.#goTo(moved, 'word'));
    },
    tools: {
      preview: (index) => this.#choose(index, true),
      up: (at) => this.#editAndGo(edits.swapRows(this.#shown, at, at - 1), at - 1, 'up'),
      down: (at) => this.#editAndGo(edits.swapRows(this.#shown, at, at + 1), at + 1, 'down'),
      remove: (index) => this.#editAndGo(edits.deleteRow(this.#shown, index), index, 'preview'),
      replace: (index) => {
        const { issue, date } = this.list.rows[index];
        const blank = { ...BLANK_ROW, issue, date };
        void this.#editAndGo(edits.replaceRow(this.#shown, index, blank), index, 'word');
      },
    },
  };

  #faultNote(faults: RowProblems[]): TemplateResult | typeof nothing {
    const strings = sentencesIn(this.lang);
    const cells = faults.flatMap((each, index) =>
      Object.keys(each).map((part) => ({ index, part })),
    );
    const next = cells.find(({ index }) => index > this.selected) ?? cells[0];
    if (!next) return nothing;
    return html`<div class="actions">
      <p class="note fault" role="status">${strings.faultCount({ cells: cells.length })}</p>
      <button @click=${() => this.#goTo(next.index, next.part)}>${strings.nextFault}</button>
    </div>`;
  }

  #table(list: List): TemplateResult {
    const { lang, alphabet, queue: isQueue } = this;
    const strings = sentencesIn(lang);
    const faults = faultsOf(list, alphabet, { isQueue });
    const [days, numbers, current] = [openingDays(list), issueNumbers(list), rowOn(list, today())];
    let dates: RowView['dates'] = list.schedule === 'sequence' ? 'none' : 'scheduled';
    if (isQueue ? list.rows.some(({ date }) => date) : list.schedule === 'dates') dates = 'own';
    const first = this.page * PAGE_ROWS;
    const views = list.rows.slice(first, first + PAGE_ROWS).map((row, offset): RowView => {
      const index = first + offset;
      return {
        row,
        index,
        number: numbers[index],
        day: days[index],
        faults: faultTexts(row, faults[index] ?? {}, strings),
        dates,
        isNumbered: list.schedule !== 'daily',
        isToday: index === current,
        isSelected: index === this.selected,
        isLast: index === list.rows.length - 1,
        lang,
        wordLang: alphabet.lang,
      };
    });
    const shown = dates === 'none' ? TEXT_COLUMNS : (['date', ...TEXT_COLUMNS] as const);
    const classes = `${this.isNarrow ? 'cards' : ''} ${dates === 'none' ? 'undated' : ''}`;
    return html`${this.#faultNote(faults)}
      <div>
        <table role="table" class=${classes} aria-label=${strings.table}>
          <thead>
            <tr>
              <th class="issue">${strings.number}</th>
              ${shown.map((column) => html`<th class=${column}>${strings.columns[column]}</th>`)}
              <th class="tools"><span class="unseen">${strings.actions}</span></th>
            </tr>
          </thead>
          <tbody role="rowgroup">
            ${views.map((view) => rowTemplate(view, this.#rowActions))}
          </tbody>
        </table>
        <p class="hint">${strings.columnsHint}</p>
      </div>`;
  }

  override render(): TemplateResult {
    const strings = sentencesIn(this.lang);
    const list = this.#shown;
    const { refusal, canUndo } = this.#history;
    const frame: Frame = {
      list,
      lang: this.lang,
      today: today(),
      edit: (edited) => void this.#edit(edited),
      redraw: () => this.requestUpdate(),
    };
    const undo = html`<button @click=${() => this.#history.undo()}>${strings.undo}</button>`;
    return html`<div class="stack">
      ${this.queue ? nothing : scheduleFields(frame)} ${this.#import}
      ${refusal ? html`<p id="refusal" class="note fault" role="alert">${strings.limits[refusal]}</p>` : nothing}
      ${list.rows.length ? [summary(frame), this.#table(list)] : nothing}
      <div class="actions">
        <button id="add-row" @click=${this.#addRow}>${strings.addRow}</button>
        ${canUndo ? undo : nothing} ${pager(frame, this.page, (page) => (this.page = page))}
      </div>
    </div>`;
  }
}

customElements.define('five-list-editor', ListEditor);

declare global {
  interface HTMLElementTagNameMap {
    'five-list-editor': ListEditor;
  }
}
