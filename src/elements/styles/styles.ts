// Everything in the shadow root of <five-letters>, in order, but for what later/styles.ts adds.
import { css, type CSSResult } from 'lit';
import { base, marks } from './base.js';
import { frameStyles } from './frame.js';
import { palette } from './palette.js';
import { playStyles } from './play.js';
import { tabStyles } from './tabs.js';
import { writerStyles } from './writer.js';

/** Buttons, and the boxes that hold a result and a panel. */
const controlStyles = css`
  .button {
    min-height: 42px;
    padding: 0 16px;
    border: var(--_stroke) solid var(--_line);
    border-radius: var(--fl-radius, 21px);
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1.1;
  }
  .main {
    border-color: var(--_ink);
    background: var(--_ink);
    color: var(--_paper);
  }
  @media (hover: hover) {
    .tool:hover,
    .button:hover:not(.main, .entry) {
      background: var(--_grey);
    }
  }
  .way-back {
    align-self: center;
    min-height: 26px;
    margin-bottom: -4px;
    border: 0;
    font-size: 0.75em;
    text-decoration: underline;
  }
  .way-back::before {
    content: '‹ ';
    content: '‹ ' / '';
  }

  .result {
    margin: 0 10px;
    padding: 0 3px;
    border-top: 1px solid var(--_rule);
    outline: 0;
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
`;

export const styles: CSSResult[] = [
  base,
  frameStyles,
  ...playStyles,
  ...palette,
  controlStyles,
  writerStyles,
  tabStyles,
  marks,
];
