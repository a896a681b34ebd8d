// The archive's calendar and its list of issues.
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
    font-size: min(0.8125em, 5 * var(--_cqw));
    text-align: center;
  }
  .calendar th {
    font-size: 0.85em;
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
    content: attr(data-date) attr(data-mark);
  }
  .calendar b {
    font: 700 1.5em/1.1 var(--_serif);
  }
  .calendar b.long {
    font-size: 1.1em;
  }
  .calendar :is(.won, .lost, .late, .begun) {
    grid-template-columns: 100%;
    padding: 0 3px;
    font-size: 0.77em;
  }
  .calendar :is(.won, .lost, .late, .begun) span {
    text-align: left;
  }
  .calendar .won,
  .issues .won {
    border: 0;
    background: var(--_green);
    color: var(--_on-green);
  }
  .calendar .lost,
  .issues .lost {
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
  .issues {
    margin-bottom: 10px;
    padding: 0;
    list-style: none;
  }
  .issues button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    width: 100%;
    min-height: 48px;
    border-bottom: 1px solid var(--_rule);
    font-size: 0.875em;
    text-align: left;
  }
  .issues small {
    display: block;
    color: var(--_muted);
    font-size: 0.85em;
  }
  .issues [aria-current='true'] {
    font-weight: 700;
  }
  .issues b {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 2.25em;
    height: 2.25em;
    padding: 0 4px;
    border-radius: var(--_radius);
    font: 700 1.1em var(--_serif);
  }
  .issues b:not(.won, .lost) {
    border: var(--_stroke) solid var(--_line);
  }
  .issues b::before {
    content: attr(data-sign);
  }
  .sheet > .legend {
    color: var(--_muted);
    font-size: 0.75em;
  }
`;
