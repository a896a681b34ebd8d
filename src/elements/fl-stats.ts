// Draws figures and a bar chart. Its JSDoc makes the manifest and docs/api.md.
import {
  html,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Stats } from '../engine/statistics.js';
import type { Bar, Figure } from '../engine/view.js';
import { ENGLISH_STRINGS, type Strings } from '../languages/strings.js';
import { MovableElement } from './movable-element.js';
import { statsStyles } from './styles/stats.js';

const figuresOf = ({ played, won, streak, bestStreak }: Stats, strings: Strings): Figure[] => [
  { label: strings.played({ count: played }), value: played },
  { label: strings.won, value: played && won / played, percent: true },
  { label: strings.streak, value: streak },
  { label: strings.bestStreak, value: bestStreak },
];

const barsOf = ({ distribution }: Stats): Bar[] =>
  Object.entries(distribution ?? {}).map(([label, count]) => ({ label, count }));

/** A record's figures, and a bar for each of its scores. */
export class StatsElement extends MovableElement {
  static override styles: CSSResultGroup = statsStyles;

  static override properties: PropertyDeclarations = {
    stats: { attribute: false },
    figures: { attribute: false },
    bars: { attribute: false },
    strings: { attribute: false },
  };

  /** As `<five-letters>` gives it. */
  stats?: Stats;
  /** @internal */
  figures?: Figure[];
  /** @internal */
  bars?: Bar[];
  /** @internal */
  strings: Strings = ENGLISH_STRINGS;

  private drawFigure({ label, value, percent }: Figure): TemplateResult {
    const { strings } = this;
    const text = percent
      ? strings.percent({ percent: Math.round(100 * value) })
      : strings.figure({ value });
    return html`<div>
      <dt>${label}</dt>
      <dd .textContent=${text}></dd>
    </div>`;
  }

  private drawBar({ label, spoken = label, count, own }: Bar, most: number): TemplateResult {
    const figure = this.strings.figure({ value: count });
    return html`<div
      class="bar"
      ?data-own=${own}
      role="img"
      aria-label="${spoken}: ${figure}${own ? `, ${this.strings.yours}` : ''}"
    >
      <span>${label}</span><svg><rect width="${(100 * count) / most}%" height="100%" rx="3" /></svg
      ><span>${figure}</span>
    </div>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('stats')) return;
    this.figures = this.stats ? figuresOf(this.stats, this.strings) : undefined;
    this.bars = this.stats ? barsOf(this.stats) : undefined;
  }

  protected override render(): TemplateResult {
    const { figures, bars } = this;
    const most = Math.max(1, ...(bars ?? []).map(({ count }) => count));
    return html`${figures && html`<dl>${figures.map((figure) => this.drawFigure(figure))}</dl>`}
    ${bars && html`<div class="chart">${bars.map((bar) => this.drawBar(bar, most))}</div>`}`;
  }
}
