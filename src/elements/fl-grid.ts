// Draws any game's grid, and reports a pressed cell by its number.
import {
  html,
  nothing,
  type PropertyValues,
  type TemplateResult,
  type CSSResultGroup,
  type PropertyDeclarations,
} from 'lit';
import { guard } from 'lit/directives/guard.js';
import { BLANK } from '../engine/rulebook.js';
import type { Cell, Grid, Margin, Row } from '../engine/view.js';
import type { Strings } from '../languages/strings.js';
import { focusInPlace } from '../platform/dom.js';
import { placeAfter } from './keystroke.js';
import { SizeController } from './controllers/display.js';
import { reportPress } from './events.js';
import { bounce, shake, turn } from './motion.js';
import { MovableElement } from './movable-element.js';
import { gridCues } from './styles/cues.js';
import { gridStyles } from './styles/grid.js';

const cellsIn = ({ rows }: Grid): Cell[] => rows.flatMap((row) => row.cells);

/** The grid's size in tiles, counting the remarks around it. */
function sizeOf({ rows, fit = rows.length, below }: Grid): { across: number; down: number } {
  const columns = rows[0]?.cells.length ?? 1;
  if (below) return { across: columns + 0.9, down: fit + 0.7 };
  const hasNumbers = rows.some((row) => row.before);
  return { across: columns + (hasNumbers ? 1.4 : 0), down: fit };
}

export class GridElement extends MovableElement {
  static override styles: CSSResultGroup = [gridStyles, gridCues];

  static override properties: PropertyDeclarations = {
    grid: { attribute: false },
    strings: { attribute: false },
    still: { type: Boolean },
    cursor: { state: true },
  };

  grid: Grid = { rows: [], legend: {} };
  strings?: Pick<Strings, 'board' | 'empty' | 'place' | 'blank'>;
  /** A small picture in a note, which takes no focus. */
  still = false;
  /** The cell that is the tab stop. */
  cursor = 0;

  constructor() {
    super();
    new SizeController(this);
  }

  get #tiles(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('[part]')];
  }

  get #columns(): number {
    return this.grid.rows[0]?.cells.length ?? 1;
  }

  override focus(): void {
    const whole = this.renderRoot.querySelector<HTMLElement>('.grid');
    const target = this.grid.pressable ? this.#tiles[this.cursor] : whole;
    focusInPlace(target);
  }

  /** Turns over the tiles that have gained a mark since an earlier grid. */
  async reveal(before: Grid): Promise<void> {
    await this.updateComplete;
    const [old, cells] = [cellsIn(before), cellsIn(this.grid)];
    const hasNewMark = (place: number): boolean =>
      !!cells[place].mark && cells[place].mark !== old[place]?.mark;
    await turn(this.#tiles.filter((_, place) => hasNewMark(place)));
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

  /** Follows an arrow key. */
  moveCursor(event: KeyboardEvent): void {
    const lengths = this.grid.rows.map(({ cells }) => cells.length);
    const place = placeAfter(event, this.cursor, lengths);
    if (place !== undefined) this.#tiles[place].focus();
  }

  #point({ target, type }: Event): void {
    const place = this.#tiles.indexOf(target as HTMLElement);
    if (place < 0) return;
    this.cursor = place;
    if (type === 'click' && this.grid.pressable) reportPress(this, place);
  }

  #margin({ figure, word, spoken, isNew }: Margin): TemplateResult {
    return html`<div
      class="margin"
      ?data-new=${!!isNew}
      role=${this.still ? 'cell' : 'gridcell'}
      aria-label=${spoken}
    >
      ${word?.toUpperCase()} <b>${figure}</b>
    </div>`;
  }

  #tile({ letter, mark, open }: Cell, row: number, column: number): TemplateResult {
    const { grid, strings, still } = this;
    const text = letter.toUpperCase();
    const meaning = mark && grid.legend[mark];
    const place = grid.pressable && strings?.place({ row: row + 1, column: column + 1 });
    const name = letter === BLANK ? strings?.blank : text || strings?.empty;
    const label = [name, meaning, place].filter(Boolean).join(', ');
    const tabIndex = row * this.#columns + column === this.cursor ? 0 : -1;
    // White space would give an empty tile some text.
    // prettier-ignore
    return html`<div
      part=${mark ? `tile ${mark}` : 'tile'}
      class=${open ? 'open' : nothing}
      role=${still ? 'cell' : 'gridcell'}
      aria-label=${label}
      tabindex=${still ? nothing : tabIndex}
    >${text}</div>`;
  }

  #row({ cells, kind, isUnlisted, before, after }: Row, row: number): TemplateResult {
    return html`<div class="row ${kind} ${isUnlisted ? 'unlisted' : ''}" role="row">
      ${before && html`<div class="before" role="rowheader">${before}</div>`}
      ${cells.map((cell, column) => this.#tile(cell, row, column))}${after && this.#margin(after)}
    </div>`;
  }

  protected override willUpdate(): void {
    if (this.cursor >= this.grid.rows.length * this.#columns) {
      this.cursor = 0;
      // The tile that has the focus is about to go.
      if (this.shadowRoot!.activeElement) this.focus();
    }
    // A content security policy allows the style object where it refuses a `style` attribute.
    const { across, down } = sizeOf(this.grid);
    this.style.setProperty('--_across', `${across}`);
    this.style.setProperty('--_down', `${down}`);
  }

  protected override render(): TemplateResult {
    const { grid, strings, still, cursor } = this;
    const common = [grid.legend, grid.pressable, strings, still, cursor];
    const rows = grid.rows.map((row, index) =>
      guard([row, ...common], () => this.#row(row, index)),
    );
    const below = grid.below?.map((margin) => this.#margin(margin));
    return html`<div class="scroller">
      <div
        class="grid"
        role=${still ? 'table' : 'grid'}
        aria-label=${strings?.board ?? nothing}
        tabindex=${still ? nothing : -1}
        translate="no"
        @keydown=${this.moveCursor}
        @focusin=${this.#point}
        @click=${this.#point}
      >
        ${rows} ${below ? html`<div class="row below" role="row">${below}</div>` : nothing}
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { rows, fit = rows.length } = this.grid;
    if (rows.length <= fit || !changed.has('grid')) return;
    // The scroller runs upward, so its start is the foot of the grid, where the typing is.
    // Scrolling forces a layout, so it waits for the frame that lays the grid out anyway.
    const scroller = this.renderRoot.querySelector('.scroller')!;
    requestAnimationFrame(() => scroller.scrollTo(0, 0));
  }
}
