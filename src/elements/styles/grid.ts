// The grid's tiles are as large as its box allows.
import { css, unsafeCSS } from 'lit';
import { base, marks } from './base.js';
import { lonePalette } from './palette.js';

/** A ladder with little height shows fewer empty rungs, so that its tiles stay large. */
const { cssText: shortLadder } = css`
  [role='grid'] :is(.given, .given ~ .row) {
    --_rungs: min(var(--_down), var(--_rungs-in-view, 5));
    --_pitch: min(72px, var(--_width) / var(--_across), var(--_height) / var(--_rungs));
    --_step: var(--_pitch);
  }
  .given ~ .active ~ .row:nth-last-child(-n + 3):not(.goal) {
    display: none;
  }
`;

export const gridStyles = [
  base,
  lonePalette,
  css`
    :host,
    :host(:not([inner])) {
      position: relative;
      display: block;
      max-width: 100%;
      container-type: inline-size;
      contain-intrinsic-inline-size: calc(62px * var(--_across));
      --_cqw: 1cqw;
      --_cqh: 1cqh;
    }
    :host(.board[inner]) {
      container-type: size;
      contain: size layout;
    }
    :host([hidden]:not([inner])) {
      display: none;
    }
    .scroller {
      --_width: calc(100 * var(--_cqw) - clamp(4px, 36px - 3px * var(--_across), 20px));
      --_height: calc(100 * var(--_cqh) - 4px);
      --_pitch: min(72px, var(--_width) / var(--_across), var(--_height) / var(--_down));
      /* The narrow tiles of a long word grow tall, so that their letters can stay large. */
      --_step: max(var(--_pitch), min(40px, var(--_pitch) * 1.7, var(--_height) / var(--_down)));
      display: flex;
      flex-direction: column-reverse;
      overflow: hidden auto;
      scrollbar-width: thin;
      scroll-padding-bottom: var(--_pitch);
    }
    /* The scores under small tiles need more than their share of the height: see .below. */
    :host([data-scored]) .scroller {
      --_height: min(100 * var(--_cqh) - 4px, (100 * var(--_cqh) - 26px) * var(--_down) / 5);
    }
    /* WebKit takes a percentage of the host's stated height, which is 0, not its flexed one. */
    :host(.board[inner]) .scroller {
      height: calc(100 * var(--_cqh));
    }
    :host(:not([inner])) .scroller,
    :host([still]) .scroller {
      --_pitch: min(var(--_largest, 62px), 100 * var(--_cqw) / var(--_across));
      --_step: var(--_pitch);
      overflow: visible;
    }
    .grid {
      margin: auto;
      outline: 0;
      user-select: none;
      -webkit-user-select: none;
    }
    :host([still]) {
      --_largest: 44px;
    }
    :host([still]) .grid {
      margin: 0 0 0 -2px;
    }
    .row {
      position: relative;
      display: flow-root;
      width: max-content;
    }
    /* Not flex items, whose text cannot change without a new layout of the whole widget. */
    [part],
    .gap,
    .margin {
      float: left;
    }
    .goal {
      position: sticky;
      bottom: 0;
      background: var(--_paper);
      box-shadow: -40px 0 var(--_paper);
    }
    /* Sums with container units are slow, so a row works them out once for its tiles to inherit. */
    .tiles {
      display: contents;
      width: calc(var(--_pitch) * 0.9);
      height: calc(var(--_step) * 0.9);
      margin: calc(var(--_step) * 0.05) calc(var(--_pitch) * 0.05);
      border-radius: min(var(--_radius), var(--_pitch) * 0.18);
      font-family: var(--_serif);
      font-weight: 700;
      line-height: calc(var(--_step) * 0.84);
      text-align: center;
    }
    [part] {
      width: inherit;
      height: inherit;
      margin: inherit;
      border: var(--_stroke) solid var(--_line);
      border-radius: inherit;
      contain: strict;
    }
    [part],
    .gap {
      font-size: min(var(--_step) * 0.5, var(--_pitch) * 0.72);
    }
    .gap {
      width: calc(var(--_pitch) * 0.4);
      height: var(--_step);
      padding-top: calc(var(--_step) * 0.06);
    }
    .row.unlisted [part] {
      font-style: italic;
      font-weight: 400;
      border-bottom-style: dotted;
    }
    [part]:focus-visible {
      outline-offset: 0;
    }
    .open {
      border-color: var(--_ink);
      background: var(--_key);
      cursor: pointer;
    }
    .given [part],
    .goal [part] {
      border: 2px solid var(--_ink);
    }
    .active [part] {
      border-bottom: 4px solid var(--_ink);
      border-bottom-right-radius: 0;
      border-bottom-left-radius: 0;
      background: var(--_key);
    }
    .before,
    .margin {
      display: grid;
      place-content: center;
      color: var(--_muted);
      text-align: center;
    }
    .before {
      position: absolute;
      inset: 0 calc(100% + 6px) 0 auto;
      font-size: min(0.8125em, var(--_pitch) * 0.5);
      font-weight: 600;
    }
    .margin {
      width: calc(var(--_pitch) * 1.1);
      height: var(--_step);
      font-size: clamp(8px, var(--_pitch) * 0.19, 11px);
      line-height: 1.15;
    }
    .margin b {
      order: -1;
      justify-self: center;
      min-width: 1.5em;
      /* Every score has the ring's room, so that a ring touches no word and moves nothing. */
      border: 1.5px solid transparent;
      border-radius: 0.75em;
      color: var(--_ink);
      font-size: 1.4em;
    }
    .margin[data-new] b {
      border-color: var(--_ink);
    }
    .confetti,
    .confetti i {
      position: absolute;
      inset: 45% auto auto 50%;
      pointer-events: none;
    }
    .confetti i {
      width: 11px;
      height: 11px;
      border-radius: 2px;
      background: var(--_green);
    }
    .confetti i:nth-child(odd) {
      border-radius: 50%;
      background: var(--_yellow);
    }
    /* Centres the tiles despite the remarks to their right, in browsers that have :has(). */
    [role='grid']:has(.below) {
      padding-left: max(
        0px,
        min(var(--_pitch) * 1.1, var(--_width) - var(--_pitch) * var(--_across))
      );
    }
    .below .margin {
      width: var(--_pitch);
      height: max(24px, var(--_pitch) * 0.7);
    }
  `,
  // The media query is for browsers that lack container queries.
  unsafeCSS(
    `@container (max-height:230px){${shortLadder}}@media (max-height:560px){${shortLadder}}`,
  ),
  marks,
];
