// The keyboard fills its box. The gaps belong to the keys, so that no tap falls between two.
import { css } from 'lit';
import { base, marks } from './base.js';
import { lonePalette } from './palette.js';

export const keyboardStyles = [
  base,
  lonePalette,
  css`
    /* In a layer of its own, which a letter in the grid does not paint again. */
    :host {
      display: block;
      contain: strict;
      will-change: opacity;
    }
    :host(:not([inner])) {
      max-width: 100%;
      height: calc(58px * var(--_key-rows));
      contain-intrinsic-inline-size: 500px;
    }
    /* Not a height of 100%, which WebKit takes of the host's stated height, not its flexed one. */
    .keys {
      position: absolute;
      inset: 0;
      display: grid;
      grid-auto-rows: minmax(0, 1fr);
      gap: 6px;
      padding: 4px 3px 8px;
      font-size: min(1em, 7.5 * var(--_cqw));
      font-weight: 600;
      --_gap: calc(8px - 0.5px * var(--_keys));
    }
    .row {
      display: flex;
      justify-content: center;
    }
    button {
      position: relative;
      flex: 0 0 calc(100% / var(--_keys) - var(--_gap));
      min-width: 0;
      margin: 0 calc(var(--_gap) / 2);
      border: var(--_stroke) solid var(--_rule);
      border-radius: var(--_radius);
      background: var(--_key);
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
      max-width: 25%;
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
