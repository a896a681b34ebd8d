// The keyboard fills its box. The gaps belong to the keys, so that no tap falls between two.
import { css } from 'lit';
import { base, marks } from './base.js';

export const keyboardStyles = [
  base,
  css`
    /* In a layer of its own, which a letter in the grid does not paint again. */
    :host {
      display: block;
      contain: strict;
      will-change: opacity;
    }
    /* Not a height of 100%, which WebKit takes of the host's stated height, not its flexed one. */
    .keys {
      position: absolute;
      inset: 0;
      display: grid;
      grid-template-rows: repeat(3, 1fr);
      gap: 6px;
      padding: 4px 3px 8px;
    }
    .row {
      display: flex;
      justify-content: center;
    }
    button {
      position: relative;
      flex: 0 0 calc(10% - 3px);
      margin: 0 1.5px;
      border: var(--_stroke) solid var(--_rule);
      border-radius: var(--_radius);
      background: var(--_key);
      font-size: min(1em, 7.5 * var(--_cqw));
      font-weight: 600;
      user-select: none;
      -webkit-user-select: none;
    }
    button::after {
      content: '';
      position: absolute;
      inset: -4px -2.5px;
    }
    button:active {
      transform: translateY(1px);
    }
    .icon {
      display: block;
      margin: auto;
    }
    .wide {
      flex-grow: 1;
    }
    .action,
    [aria-pressed] {
      border-color: var(--_ink);
      background: var(--_ink);
      color: var(--_paper);
    }
    [aria-pressed] {
      opacity: 1;
    }
    .own {
      font-size: min(1.25em, 7.5 * var(--_cqw));
    }
  `,
  marks,
];
