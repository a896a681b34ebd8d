// Draws any game's grid, and reports a pressed cell by its number.
import { html, LitElement, noChange, nothing, type TemplateResult } from 'lit';
import type { Cell, Grid, Margin, Row } from '../engine/view.js';
import type { Locale } from '../locales/en.js';
import { follow } from './arrows.js';
import { reportPress } from './events.js';
import { bounce, shake, turn } from './motion.js';
import { gridStyles } from './styles/grid.js';

export class GridElement extends LitElement {
  static override styles = gridStyles;
  static override properties = {
    grid: { attribute: false },
    strings: { attribute: false },
    still: { type: Boolean },
    cursor: { state: true },
  };

  grid: Grid = { rows: [], legend: {} };
  strings?: Pick<Locale, 'board' | 'empty' | 'place'>;
  /** A small picture in a note, which takes no focus. */
  still = false;
  /** The cell that is the tab stop. */
  cursor = 0;
  /** Each row as it was last drawn, and how the grid ended if it scrolls. */
  #rows: string[] = [];
  #foot = '';

  get #tiles(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('[part]')];
  }

  get #columns(): number {
    return this.grid.rows[0]?.cells.length ?? 1;
  }

  override focus(): void {
    (this.grid.pressable
      ? this.#tiles[this.cursor]
      : this.renderRoot.querySelector<HTMLElement>('.grid')
    )?.focus({ preventScroll: true });
  }

  /** Turns over the tiles that have gained a mark since an earlier grid. */
  async reveal(before: Grid): Promise<void> {
    await this.updateComplete;
    const [old, cells] = [before, this.grid].map(({ rows }) => rows.flatMap((row) => row.cells));
    await turn(
      this.#tiles.filter((_, index) => cells[index].mark && cells[index].mark !== old[index]?.mark),
    );
  }

  /** Bounces the last row that has letters. */
  bounce(): void {
    const row = this.grid.rows.findLastIndex(({ cells }) => cells[0].letter);
    bounce(this.#tiles.splice(row * this.#columns, this.#columns));
  }

  shake(): void {
    const row = this.renderRoot.querySelector('.active');
    if (row) shake(row);
  }

  #move(event: KeyboardEvent): void {
    const place = follow(
      event,
      this.cursor,
      this.grid.rows.map(({ cells }) => cells.length),
    );
    if (place !== undefined) this.#tiles[place].focus();
  }

  #point({ target, type }: Event): void {
    const place = this.#tiles.indexOf(target as HTMLElement);
    if (place < 0) return;
    this.cursor = place;
    if (type === 'click' && this.grid.pressable) reportPress(this, place);
  }

  #margin({ figure, word, spoken }: Margin): TemplateResult {
    return html`<div class="margin" role=${this.still ? 'cell' : 'gridcell'} aria-label=${spoken}>
      ${word?.toUpperCase()} <b>${figure}</b>
    </div>`;
  }

  #tile({ letter, mark, open }: Cell, row: number, column: number): TemplateResult {
    const { grid, strings, still } = this;
    const text = letter.toUpperCase();
    const label = [
      text || strings?.empty,
      mark && grid.legend[mark],
      grid.pressable && strings?.place(row + 1, column + 1),
    ]
      .filter(Boolean)
      .join(', ');
    return html`<div
      part=${mark ? `tile ${mark}` : 'tile'}
      class=${open ? 'open' : nothing}
      role=${still ? 'cell' : 'gridcell'}
      aria-label=${label}
      tabindex=${still ? nothing : row * this.#columns + column === this.cursor ? 0 : -1}
    >
      ${text}
    </div>`;
  }

  #row({ cells, kind, before, after }: Row, row: number): TemplateResult {
    return html`<div class="row ${kind}" role="row">
      ${before && html`<div class="before" role="rowheader">${before}</div>`}
      ${cells.map((cell, column) => this.#tile(cell, row, column))}${after && this.#margin(after)}
    </div>`;
  }

  protected override willUpdate(): void {
    const { rows, fit = rows.length, below } = this.grid;
    if (this.cursor >= rows.length * this.#columns) {
      this.cursor = 0;
      // The tile that has the focus is about to go.
      if (this.shadowRoot!.activeElement) this.focus();
    }
    // Measured in tiles. Set through the CSSOM, which a content security policy allows where it refuses a `style` attribute.
    this.style.setProperty(
      '--_across',
      `${this.#columns + (below ? 0.9 : rows.some((row) => row.before) ? 1.4 : 0)}`,
    );
    this.style.setProperty('--_down', `${fit + (below ? 0.7 : 0)}`);
  }

  protected override render(): TemplateResult {
    const { grid, strings, still, cursor } = this;
    const drawn = this.#rows;
    const common = JSON.stringify([grid.legend, grid.pressable, strings?.empty, still, cursor]);
    this.#rows = grid.rows.map((row) => common + JSON.stringify(row));
    return html`<div class="scroller">
      <div
        class="grid"
        role=${still ? 'table' : 'grid'}
        aria-label=${strings?.board ?? nothing}
        tabindex=${still ? nothing : -1}
        translate="no"
        @keydown=${this.#move}
        @focusin=${this.#point}
        @click=${this.#point}
      >
        ${grid.rows.map((row, index) => (this.#rows[index] === drawn[index] ? noChange : this.#row(row, index)))}
        ${grid.below && html`<div class="row below" role="row">${grid.below.map((margin) => this.#margin(margin))}</div>`}
      </div>
    </div>`;
  }

  protected override updated(): void {
    const { rows, fit = rows.length } = this.grid;
    const foot = rows.length > fit ? rows.length + JSON.stringify(rows.at(-2)) : '';
    // The scroller runs upward, so its start is the foot of the grid, where the typing is.
    if (foot !== this.#foot) this.renderRoot.querySelector('.scroller')!.scrollTop = 0;
    this.#foot = foot;
  }
}
