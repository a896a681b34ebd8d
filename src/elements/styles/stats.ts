// Figures in a row, and bars beneath them.
import { css } from 'lit';
import { base } from './base.js';

export const statsStyles = [
  base,
  css`
    :host {
      display: grid;
      gap: 10px;
    }
    dl {
      display: flex;
      flex-wrap: wrap;
      gap: 8px 4px;
      text-align: center;
    }
    dl div {
      display: flex;
      flex: 1 0 21%;
      flex-direction: column-reverse;
      justify-content: flex-end;
    }
    dt {
      color: var(--_muted);
      font-size: 12px;
      line-height: 1.2;
    }
    dd {
      font: 700 min(26px, 7cqw)/1.2 var(--_serif);
      white-space: nowrap;
    }
    .chart {
      display: grid;
      grid-template-columns: auto 1fr auto;
      gap: 4px 8px;
      font-size: 13px;
      font-variant-numeric: tabular-nums;
    }
    .bar {
      display: grid;
      grid-column: span 3;
      grid-template-columns: subgrid;
      align-items: center;
      text-align: right;
    }
    svg {
      width: 100%;
      height: 18px;
      border-left: 1px solid var(--_rule);
      fill: var(--_line);
    }
    [data-own] {
      font-weight: 700;
    }
    [data-own] svg {
      fill: var(--_green);
    }
    [data-own] :last-child:not(rect) {
      text-decoration: underline 2px;
    }
  `,
];
