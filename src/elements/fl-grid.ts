// Draws any game's grid. Its JSDoc makes the manifest and docs/api.md.
import {
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { guard } from 'lit/directives/guard.js';
import { BLANK } from '../engine/rulebook.js';
import type { Cell, Grid, Margin, Mark, Row } from '../engine/view.js';
import { capitals } from '../languages/letters.js';
import { ENGLISH_STRINGS, type Strings } from '../languages/strings.js';
import { focusInPlace, inheritedLanguage } from '../platform/dom.js';
import { SizeController } from './controllers/display.js';
import { placeAfter } from './keystroke.js';
import { celebrate, shake, turn } from './motion.js';
import { MovableElement } from './movable-element.js';
import { gridStyles } from './styles/grid.js';

/** The width of one of a phrase's gaps, in tiles. styles/grid.ts has the same figure. */
const GAP = 0.4;

const cellsIn = ({ rows }: Grid): Cell[] => rows.flatMap((row) => row.cells);

const columnsIn = ({ rows }: Grid): number => Math.max(1, ...rows.map(({ cells }) => cells.length));

/** In tiles, counting a grid's gaps and the remarks around it. */
interface Size {
  across: number;
  down: number;
}

function sizeOf(grid: Grid): Size {
  const { rows, fit = rows.length, below } = grid;
  const across = columnsIn(grid) + GAP * Object.values(rows[0]?.gaps ?? {}).join('').length;
  if (below) return { across: across + 1.1, down: fit + 0.7 };
  return { across: across + (rows.some((row) => row.before) ? 1.4 : 0), down: fit };
}

function gapKind(gap: string): string {
  if (/\p{Pd}/u.test(gap)) return 'hyphen';
  return gap.includes(' ') ? 'space' : 'apostrophe';
}

const gapMarks = (gap = ''): TemplateResult[] =>
  [...gap].map((mark) => html`<div class="gap" aria-hidden="true">${mark.trim()}</div>`);

/**
 * Rows of tiles.
 *
 * @csspart tile - A tile. One with a mark is also `green`, `yellow` or `grey`.
 */
export class GridElement extends MovableElement {
  static override styles: CSSResultGroup = gridStyles;

  static override properties: PropertyDeclarations = {
    rows: { attribute: false },
    grid: { attribute: false },
    strings: { attribute: false },
    wordLang: { attribute: false },
    still: { type: Boolean },
    cursor: { state: true },
  };

  /** Assign a new array to redraw. */
  rows?: { letter?: string; mark?: Mark }[][];
  /** @internal */
  grid: Grid = { rows: [], legend: {} };
  /** @internal */
  strings: Strings = ENGLISH_STRINGS;
  /** @internal */
  wordLang = '';
  /** @internal A small picture in a note, which takes no focus. */
  still = false;
  /** @internal The cell that is the tab stop. */
  cursor = 0;
  private size?: Size;

  constructor() {
    super();
    new SizeController(this);
  }

  private get tiles(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('[part]')];
  }

  /** @internal */
  override focus(): void {
    const whole = this.renderRoot.querySelector<HTMLElement>('.grid');
    focusInPlace(this.grid.pressable ? this.tiles[this.cursor] : whole);
  }

  /** @internal Turns over the tiles that have gained a mark since an earlier grid. */
  async reveal(before: Grid): Promise<void> {
    await this.updateComplete;
    const [old, cells] = [cellsIn(before), cellsIn(this.grid)];
    const hasNewMark = (place: number): boolean =>
      !!cells[place].mark && cells[place].mark !== old[place]?.mark;
    await turn(this.tiles.filter((_, place) => hasNewMark(place)));
  }

  /** Celebrates the last row that has letters. */
  celebrate(): void {
    const row = this.grid.rows.findLastIndex(({ cells }) => cells[0]?.letter);
    const tiles = this.renderRoot.querySelectorAll('.row')[row]?.querySelectorAll('[part]');
    if (tiles) celebrate([...tiles], this.renderRoot.querySelector('.confetti')!);
  }

  /** @internal Shakes the row that is being typed. */
  shake(): void {
    const row = this.renderRoot.querySelector('.active');
    if (row) shake(row);
  }

  /** @internal Follows an arrow key. */
  moveCursor(event: KeyboardEvent): void {
    const lengths = this.grid.rows.map(({ cells }) => cells.length);
    const place = placeAfter(event, this.cursor, lengths);
    if (place !== undefined) this.tiles[place].focus();
  }

  private point({ target, type }: Event): void {
    const place = this.tiles.indexOf(target as HTMLElement);
    if (place < 0) return;
    this.cursor = place;
    const isPress = type === 'click' && this.grid.pressable;
    if (isPress) this.dispatchEvent(new CustomEvent('fl-cell', { detail: place }));
  }

  private drawMargin({ figure, word = '', spoken, isNew }: Margin): TemplateResult {
    return html`<div
      class="margin"
      ?data-new=${!!isNew}
      role=${this.still ? 'cell' : 'gridcell'}
      aria-label=${spoken}
    >
      ${capitals(word, this.wordLang)} <b>${figure}</b>
    </div>`;
  }

  private drawTile(
    { letter, mark, open }: Cell,
    row: number,
    column: number,
    place: number,
  ): TemplateResult {
    const { grid, strings, still, wordLang } = this;
    const text = capitals(letter, wordLang);
    const gap = column > 0 && grid.rows[row].gaps?.[column];
    const label = [
      letter === BLANK ? strings.blank : text || strings.empty,
      mark && grid.legend[mark],
      gap && strings.frame.afterGap({ gap: gapKind(gap) }),
      grid.pressable && strings.place({ row: row + 1, column: column + 1 }),
    ];
    const tabIndex = place === this.cursor ? 0 : -1;
    // White space would give an empty tile some text.
    // prettier-ignore
    return html`<div
      part=${mark ? `tile ${mark}` : 'tile'}
      class=${open ? 'open' : nothing}
      role=${still ? 'cell' : 'gridcell'}
      aria-label=${label.filter(Boolean).join(', ')}
      tabindex=${still ? nothing : tabIndex}
    >${text}</div>`;
  }

  private drawRow(
    { cells, kind, isUnlisted, gaps, before, after }: Row,
    row: number,
  ): TemplateResult {
    const start = this.grid.rows.slice(0, row).reduce((sum, { cells }) => sum + cells.length, 0);
    const tiles = cells.map((cell, column) => {
      const tile = this.drawTile(cell, row, column, start + column);
      return gaps ? [gapMarks(gaps[column]), tile] : tile;
    });
    // Marking each tile as it is typed would have the browser work out its font again.
    const lang = (kind || cells[0]?.letter) && this.wordLang;
    return html`<div
      class="row ${kind} ${isUnlisted ? 'unlisted' : ''}"
      role="row"
      lang=${lang || nothing}
    >
      ${before && html`<div class="before" role="rowheader">${before}</div>`}
      <div class="tiles">${tiles}${gaps && gapMarks(gaps[cells.length])}</div>
      ${after && this.drawMargin(after)}
    </div>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('rows')) {
      const rows = (this.rows ?? []).map((cells) => ({
        cells: cells.map(({ letter, mark }) => ({ letter: letter ?? '', mark })),
      }));
      this.grid = { rows, legend: ENGLISH_STRINGS.guess.legend };
      this.wordLang = inheritedLanguage(this) ?? '';
    }
    if (this.cursor && this.cursor >= cellsIn(this.grid).length) {
      this.cursor = 0;
      // The tile that has the focus is about to go.
      if (this.shadowRoot!.activeElement) this.focus();
    }
    const { across, down } = sizeOf(this.grid);
    if (across === this.size?.across && down === this.size.down) return;
    this.size = { across, down };
    // A content security policy allows the style object where it refuses a `style` attribute.
    this.style.setProperty('--_across', `${across}`);
    this.style.setProperty('--_down', `${down}`);
  }

  protected override render(): TemplateResult {
    const { grid, strings, wordLang, still, cursor } = this;
    const common = [grid.legend, grid.pressable, strings, wordLang, still, cursor];
    const rows = grid.rows.map((row, index) =>
      guard([row, ...common], () => this.drawRow(row, index)),
    );
    const below = grid.below?.map((margin) => this.drawMargin(margin));
    return html`<div class="scroller">
        <div
          class="grid"
          role=${still ? 'table' : 'grid'}
          aria-label=${strings.board}
          tabindex=${still ? nothing : -1}
          translate="no"
          @keydown=${this.moveCursor}
          @focusin=${this.point}
          @click=${this.point}
        >
          ${rows} ${below ? html`<div class="row below" role="row">${below}</div>` : nothing}
        </div>
      </div>
      <div class="confetti"></div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const { rows, fit = rows.length } = this.grid;
    if (rows.length <= fit || !changed.has('grid')) return;
    // The scroller runs upward, so its start is the foot of the grid, where the typing is.
    // Scrolling forces a layout, so it waits for the frame that lays the grid out anyway.
    const scroller = this.renderRoot.querySelector('.scroller')!;
    requestAnimationFrame(() => scroller.scrollTo(0, 0));
  }
}
