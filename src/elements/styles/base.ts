// What every shadow root starts from.
import { css } from 'lit';

export const base = css`
  * {
    box-sizing: border-box;
    margin: 0;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  .icon {
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;

/**
 * Shape carries each mark as well as colour. The strike stops short of the letter, which stays
 * whole.
 */
export const marks = css`
  [part~='green']:not([data-veiled]) {
    border-color: var(--_green);
    background: var(--_green);
    color: var(--_on-green);
  }
  [part~='yellow']:not([data-veiled]) {
    border: var(--_ring, var(--_stroke)) solid var(--_rim);
    border-radius: 99px;
    background: var(--_yellow);
    color: var(--_on-yellow);
  }
  [part~='grey']:not([data-veiled]) {
    border-color: transparent;
    /* Dark Reader loses the strike if it shares a declaration with the colour. */
    background-color: var(--_grey);
    background-image:
      radial-gradient(circle closest-side, var(--_grey) 82%, transparent 0),
      linear-gradient(
        to top left,
        transparent calc(50% - var(--_stroke)),
        var(--_on-grey) 50%,
        transparent calc(50% + var(--_stroke))
      );
    background-repeat: no-repeat;
    color: var(--_on-grey);
  }
`;
