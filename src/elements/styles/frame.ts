// The widget's box, its masthead and its notices. Text is sized in em from the reader's own font
// size, and never in rem, which pages change.
import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    height: var(--_height);
    --_height: var(--fl-height, min(640px, 100vh));
  }
  @supports (height: 1svh) {
    :host {
      --_height: var(--fl-height, min(640px, 100svh));
    }
  }
  :host([hidden]) {
    display: none;
  }
  /* It takes the element's height, and has one of its own in case a page resets that. */
  .frame {
    /* A hundredth of the box. Where these units are missing, controllers/display.ts sets them. */
    --_cqw: 1cqw;
    --_cqh: 1cqh;
    /* How much the reader has enlarged text. It lifts a size that a narrow box has capped. */
    --_enlarged: (1em - 16px);
    /* What a page could hand down. Resetting all would do, but Dark Reader repeats that last. */
    letter-spacing: normal;
    word-spacing: normal;
    white-space: normal;
    word-break: normal;
    overflow-wrap: normal;
    hyphens: manual;
    text-align: start;
    text-align-last: auto;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    -webkit-text-fill-color: initial;
    writing-mode: horizontal-tb;
    pointer-events: auto;
    cursor: auto;
    outline: 0;
    position: relative;
    display: flex;
    flex-direction: column;
    height: var(--_height);
    min-height: 100%;
    max-height: 100%;
    container-type: size;
    contain-intrinsic-inline-size: 360px;
    contain: paint;
    border-radius: inherit;
    background: var(--_paper);
    color: var(--_ink);
    direction: ltr;
    font: medium/1.4 var(--_font);
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }
  .frame * {
    touch-action: manipulation;
  }
  .frame[data-theme='light'] {
    color-scheme: only light;
  }
  .frame[data-theme='dark'] {
    color-scheme: dark;
  }
  .frame > div {
    width: min(100%, 520px);
    margin: 0 auto;
  }
  .unseen {
    position: absolute;
    inset: 0;
    width: 1px;
    height: 1px;
    clip-path: inset(50%);
    white-space: nowrap;
    contain: strict;
    /* By this colour, controllers/display.ts detects forced dark mode. */
    color-scheme: light;
    color: CanvasText;
  }

  [part='header'] {
    display: grid;
    grid-template: minmax(44px, auto) auto / minmax(0, 1fr) auto;
    align-items: center;
    padding: 2px 10px 0;
  }
  h2 {
    overflow: hidden;
    font: 700 min(1.5em, 6.8 * var(--_cqw)) / 1.3 var(--_serif);
  }
  .tools {
    display: flex;
    margin-right: -6px;
  }
  .tool {
    display: grid;
    flex: none;
    place-content: center;
    width: 42px;
    height: 42px;
    border-radius: var(--_radius);
    outline-offset: -2px;
  }
  .tool[aria-expanded='true'] {
    background: var(--_grey);
  }
  .dateline {
    display: flex;
    grid-column: span 2;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 10px;
    border-top: 1px solid var(--_rule);
    border-bottom: 3px double var(--_line);
    color: var(--_muted);
    font-size: 0.75em;
    line-height: calc(1em + 8px);
    min-height: 24px;
    white-space: nowrap;
  }
  .dateline[data-blank] {
    min-height: 0;
    border-top: 0;
  }
  .dateline span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* It loses its start, the weekday, down to this width. Below that it takes a line of its own. */
  .date {
    flex: 1 1 11em;
    max-width: max-content;
    direction: rtl;
  }
  .notice {
    display: flex;
    align-items: center;
    padding: 2px 4px 2px 10px;
    font-size: 0.8125em;
    line-height: 1.25;
  }
  .notice p {
    flex: 1;
    padding-left: 8px;
    border-left: 3px solid var(--_yellow);
  }
`;
