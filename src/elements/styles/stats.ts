// Figures in a row, and bars beneath them. Text sizes are relative to the note that holds them.
import { css } from 'lit';
import { base } from './base.js';
import { lonePalette } from './palette.js';

export const statsStyles = [
  base,
  lonePalette,
  css`
    :host {
      display: grid;
      gap: 10px;
    }
    dl {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
      text-align: center;
    }
    dl div {
      display: flex;
      flex: 1 0 max(20%, 3.5em);
      flex-direction: column-reverse;
      justify-content: flex-end;
    }
    dt {
      color: var(--_muted);
      font-size: 0.857em;
      line-height: 1.2;
    }
    dd {
      font: 700 min(1.857em, 7 * var(--_cqw) + 1em - 14px) / 1.2 var(--_serif);
      white-space: nowrap;
    }
    .chart {
      display: grid;
      grid-template-columns: auto 1fr auto;
      gap: 4px 8px;
      font-size: 0.929em;
      font-variant-numeric: tabular-nums;
    }
    .bar {
      display: grid;
      grid-column: span 3;
      grid-template-columns: minmax(2em, auto) 1fr minmax(2em, auto);
      gap: 8px;
      align-items: center;
      text-align: right;
      white-space: nowrap;
    }
    @supports (grid-template-columns: subgrid) {
      .bar {
        grid-template-columns: subgrid;
      }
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
