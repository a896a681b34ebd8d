// Small signs that guide a player. None of them relies on colour.
import { css } from 'lit';

export const gridCues = css`
  .unlisted [part] {
    border-bottom-style: dotted;
    font-style: italic;
    font-weight: 400;
  }
  .margin[data-new] b {
    justify-self: center;
    min-width: 1.3em;
    border-radius: 0.65em;
    outline: 2px solid var(--_ink);
  }
`;

export const frameCues = css`
  /* The arrow sticks to the widget's lower edge until it slides under the content's end. */
  .has-more::after {
    content: '▾';
    content: '▾' / '';
    position: sticky;
    bottom: 0;
    display: block;
    height: 18px;
    background: linear-gradient(transparent, var(--_paper) 60%);
    color: var(--_muted);
    font-size: 16px;
    line-height: 20px;
    text-align: center;
    pointer-events: none;
  }
  .end {
    position: relative;
    z-index: 1;
    height: 18px;
    margin-bottom: -18px;
    background: var(--_paper);
  }
  .question {
    padding-top: 4px;
    font-weight: 600;
  }
  .sheet .entry + p {
    margin-top: 12px;
  }
`;
