// Draws figures and a bar chart.
import { html, type TemplateResult, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import type { Bar, Figure } from '../engine/view.js';
import { ENGLISH_STRINGS, type Strings } from '../languages/strings.js';
import { MovableElement } from './movable-element.js';
import { statsStyles } from './styles/stats.js';

export class StatsElement extends MovableElement {
  static override styles: CSSResultGroup = statsStyles;

  static override properties: PropertyDeclarations = {
    figures: { attribute: false },
    bars: { attribute: false },
    strings: { attribute: false },
  };

  figures?: Figure[];
  bars?: Bar[];
  strings: Pick<Strings, 'figure' | 'percent' | 'yours'> = ENGLISH_STRINGS;

  #figure({ label, value, percent }: Figure): TemplateResult {
    return html`<div>
      <dt>${label}</dt>
      <dd>
        ${percent ? this.strings.percent({ percent: Math.round(100 * value) }) : this.strings.figure({ value })}
      </dd>
    </div>`;
  }

  #bar({ label, spoken = label, count, own }: Bar, most: number): TemplateResult {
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

  protected override render(): TemplateResult {
    const { figures, bars } = this;
    const most = Math.max(1, ...(bars ?? []).map(({ count }) => count));
    return html`${figures && html`<dl>${figures.map((figure) => this.#figure(figure))}</dl>`}
    ${bars && html`<div class="chart">${bars.map((bar) => this.#bar(bar, most))}</div>`}`;
  }
}
