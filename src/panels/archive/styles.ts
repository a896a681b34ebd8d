// The archive's calendar.
import type { CSSResult } from 'lit';
import type { Css } from '../panel.js';

export const archiveStyles = (css: Css): CSSResult => css`
  .months {
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  .months .tool {
    font-size: 26px;
  }
  .calendar {
    width: 100%;
    margin: 10px 0;
    border-spacing: 3px;
    table-layout: fixed;
    color: var(--_muted);
    font-size: 13px;
    text-align: center;
  }
  .calendar th {
    font-size: 11px;
  }
  .calendar td {
    height: 44px;
    padding: 0;
  }
  .calendar button {
    display: grid;
    place-content: center;
    width: 100%;
    height: 44px;
    border: var(--_stroke) solid var(--_line);
    border-radius: var(--_radius);
    color: var(--_ink);
    line-height: 1.2;
  }
  /* Drawn, since a button's text must be a run of words in its name, which gives the whole date. */
  .calendar span::before {
    content: attr(data-date);
  }
  .calendar b {
    font: 700 15px/1.1 var(--_serif);
  }
  .calendar b.long {
    font-size: 11px;
  }
  .calendar :is(.won, .lost, .late, .begun) {
    grid-template-columns: 100%;
    padding: 0 3px;
    font-size: 10px;
  }
  .calendar :is(.won, .lost, .late, .begun) span {
    text-align: left;
  }
  .calendar .won {
    border: 0;
    background: var(--_green);
    color: var(--_on-green);
  }
  .calendar .lost {
    border: 0;
    background: var(--_grey);
  }
  .calendar .late {
    border: 2px solid var(--_green);
  }
  .calendar [aria-current='date'] {
    font-weight: 700;
    box-shadow: 0 2px var(--_ink);
  }
  .legend {
    color: var(--_muted);
    font-size: 12px;
  }
`;
