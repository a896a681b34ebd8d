// The layout of a game, from its status line down to its keyboard, and what stands in for a game.
import { css, unsafeCSS } from 'lit';

const upright = css`
  .body {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .play {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .play > * {
    flex: none;
  }
  /* A finished ladder is shown whole, however short its box. */
  .play[data-over] {
    --_rungs-in-view: 99;
  }
  .play > .board {
    flex: 1 0 130px;
    height: 0;
  }
  /* A grid with scores round it is played by its cells, which stay large enough for a finger. */
  .play > .board[data-scored] {
    flex-basis: 160px;
  }
  /* A fourth or fifth row of keys takes less room than each of the first three. */
  .play > fl-keyboard {
    flex-shrink: 1;
    min-height: calc(34px * var(--_key-rows, 3) + 6px);
    height: calc(clamp(126px, 28 * var(--_cqh), 186px) * (0.34 + 0.22 * var(--_key-rows, 3)));
  }
  /* A long result runs on below this height, and the whole game scrolls. */
  .result {
    height: min(44 * var(--_cqh), 210px);
  }
  [data-more] .result {
    height: min(50 * var(--_cqh), 270px);
  }
  /* The first also serves browsers that lack inert. The second saves restyling every tile. */
  [inert] {
    visibility: hidden;
    content-visibility: hidden;
  }
  /* It has room for two lines, so that the board does not move when the text grows. */
  .play > .status {
    display: grid;
    align-items: center;
    flex: 0 1 calc(2.4em + 7px);
    min-height: min-content;
    padding: 4px 8px 2px;
    color: var(--_muted);
    font-size: 0.8125em;
    line-height: 1.2;
    text-align: center;
  }
  [data-over] .status {
    color: var(--_ink);
    font-weight: 600;
  }
  .example {
    display: flex;
    justify-content: center;
    gap: min(14px, 2.5 * var(--_cqw));
    padding-top: 3px;
    font-size: 0.88em;
    line-height: 1.05;
    text-align: left;
  }
  .example > span {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .example b {
    flex: none;
    width: 22px;
    height: 22px;
    border: 1px solid;
    border-radius: min(var(--_radius), 4px);
    font: 700 13px / 20px var(--_serif);
    text-align: center;
  }
  .aids {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px 4px;
    padding: 2px 4px;
  }
  .aids p {
    width: 98%;
    color: var(--_muted);
    font-size: 0.75em;
    line-height: 1.2;
    text-align: center;
  }
  .aids .button {
    min-height: 32px;
    padding: 0 min(2.4 * var(--_cqw), 3 * var(--_cqh));
    font-size: min(0.8125em, 4.2 * var(--_cqw) + var(--_enlarged));
  }
  /* In a short box, a remark gives its room to the way to another puzzle, so that all keys show. */
  @container (max-width: 519px) and (max-height: 470px) {
    .way-back ~ .aids p,
    [data-scored] + .aids p:has(~ .button) {
      display: none;
    }
  }
  .flash {
    position: absolute;
    inset: 4px 8px auto;
    width: fit-content;
    margin: auto;
    padding: 5px 14px;
    border-radius: 15px;
    background: var(--_ink);
    color: var(--_paper);
    font-size: 0.875em;
    font-weight: 600;
    text-align: center;
    pointer-events: none;
  }
  .flash:empty {
    padding: 0;
  }
  .flashing .status {
    opacity: 0;
  }
  .standby {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 14px;
    height: 100%;
    padding: 6px 20px;
    overflow: auto;
    text-align: center;
  }
  /* These centre the content, and unlike justify-content they let its top be scrolled to. */
  .standby::before,
  .standby::after {
    content: '';
    margin: auto;
  }
  .standby > * {
    flex: none;
  }
  .standby p {
    font: 1.125em/1.35 var(--_serif);
    overflow-wrap: anywhere;
  }
  .waiting {
    color: var(--_muted);
    animation: 0.5s step-end late;
  }
  @keyframes late {
    from {
      opacity: 0;
    }
  }
`;

/** A phone on its side: the board beside the keyboard. Every selector starts with `.frame`. */
const { cssText: sideways } = css`
  .frame > div {
    width: min(100%, 860px);
  }
  .frame [part='header'] {
    grid-template: auto / minmax(0, max-content) minmax(170px, 1fr) auto;
    gap: 0 10px;
    padding-top: 0;
    border-bottom: 3px double var(--_line);
  }
  .frame [role='tab'] b {
    font-size: 0.875em;
  }
  .frame .tools {
    order: 1;
  }
  .frame .dateline {
    grid-column: auto;
    align-items: center;
    justify-content: start;
    border: 0;
  }
  .frame .play {
    padding-left: 42%;
  }
  .frame .play > .board {
    position: absolute;
    inset: 4px 58% 4px 0;
    height: auto;
  }
  .frame .play fl-keyboard,
  .frame .play .result {
    flex: 1 0 110px;
    height: 0;
  }
  .frame fl-keyboard {
    max-height: 220px;
  }
  .frame .flash {
    left: 42%;
  }
  .frame .result {
    overflow: auto;
  }
`;

export const playStyles = [
  upright,
  unsafeCSS(
    `@container (min-width:520px) and (max-height:460px){${sideways}}` +
      // Where container queries are missing, controllers/display.ts sets this attribute.
      sideways.replaceAll('.frame', '.frame[data-sideways]'),
  ),
];
