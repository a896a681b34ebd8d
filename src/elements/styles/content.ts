// Buttons, notes, the result, panels and their controls.
import { css } from 'lit';

export const contentStyles = css`
  .button {
    min-height: 42px;
    padding: 0 16px;
    border: var(--_stroke) solid var(--_line);
    border-radius: 21px;
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1.1;
  }
  .main {
    border-color: var(--_ink);
    background: var(--_ink);
    color: var(--_paper);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .buttons .button {
    flex: 1 1 auto;
    padding: 0 6px;
    font-size: min(0.875em, 4 * var(--_cqw) + var(--_enlarged));
  }
  .onward:not(:empty) {
    margin-top: 6px;
  }
  .entry {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 48px;
    padding: 0;
    border: 0;
    border-radius: 0;
    font-size: 0.9375em;
    text-align: left;
  }
  .entry::after {
    content: '';
    flex: none;
    width: 8px;
    height: 8px;
    margin: 6px;
    border: solid var(--_line);
    border-width: 2px 2px 0 0;
    transform: rotate(45deg);
  }
  .entry,
  .setting {
    border-bottom: 1px solid var(--_rule);
  }
  @media (hover: hover) {
    .tool:hover,
    .button:hover:not(.main, .entry) {
      background: var(--_grey);
    }
    .entry:hover {
      text-decoration: underline;
    }
  }

  .note {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 10px 0;
    font-size: 0.875em;
    overflow-wrap: break-word;
  }
  .note h3 {
    color: var(--_muted);
    font-size: 0.786em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .definition {
    font: 1.143em/1.3 var(--_serif);
  }
  .route {
    display: flex;
    flex-wrap: wrap;
    padding: 0;
    font: 700 1.07em/1.4 var(--_serif);
    list-style: none;
  }
  .route li:not(:last-child)::after {
    content: '›';
    content: '›' / '';
    padding: 0 6px;
    color: var(--_muted);
  }

  .result {
    margin: 0 10px;
    padding: 0 3px;
    border-top: 1px solid var(--_rule);
    outline: 0;
  }
  fl-countdown {
    display: block;
    padding-top: 8px;
    color: var(--_muted);
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .more {
    margin-top: 8px;
  }
  .more .note h3 {
    margin-top: -10px;
    padding-top: 10px;
  }
  .more .note h3,
  .sheet .note + .note {
    border-top: 1px solid var(--_rule);
  }

  [part='panel'] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(48px, auto) minmax(0, 1fr) / minmax(0, 1fr) 46px;
    align-items: center;
    background: var(--_paper);
  }
  [part='panel'] > h3 {
    padding-left: 14px;
    font: 700 min(1.25em, 8 * var(--_cqw)) / 1.1 var(--_serif);
  }
  .sheet {
    grid-column: span 2;
    height: 100%;
    padding: 0 14px;
    scroll-padding-bottom: 18px;
    overflow-wrap: anywhere;
    overflow: hidden auto;
    outline: 0;
    scrollbar-width: thin;
  }
  .sheet:focus-visible {
    box-shadow: inset 0 1px var(--_ink);
  }
  .sheet > p {
    margin-bottom: 12px;
    font-size: 0.9375em;
  }

  .setting {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0 12px;
    min-height: 56px;
    padding: 8px 0;
  }
  .setting label {
    font-size: 0.9375em;
    font-weight: 600;
  }
  .setting p {
    color: var(--_muted);
    font-size: 0.8125em;
    line-height: 1.25;
  }
  [role='switch'] {
    grid-area: 1 / 2 / 3;
    width: 48px;
    height: 28px;
    padding: 3px;
    border: 2px solid var(--_line);
    border-radius: 14px;
  }
  [role='switch']::before {
    content: '';
    display: block;
    width: 18px;
    height: 18px;
    border-radius: 9px;
    background: var(--_line);
  }
  [aria-checked='true'] {
    border-color: var(--_green);
    background: var(--_green);
  }
  [aria-checked='true']::before {
    margin-left: auto;
    background: var(--_on-green);
  }
  /* Under 16px, iOS zooms in on a field. */
  select,
  input,
  textarea {
    min-width: 0;
    max-width: 100%;
    padding: 8px;
    border: var(--_stroke) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_key);
    color: inherit;
    font: max(16px, 1em) / 1.3 var(--_font);
  }
  input,
  textarea {
    display: block;
    width: 100%;
    margin-top: 6px;
    resize: none;
  }
`;
