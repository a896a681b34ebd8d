// The widget's box, its masthead and the layout of a game. Lengths are in pixels, since pages change what a rem is.
import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    height: var(--fl-height, min(640px, 100svh));
  }
  :host([hidden]) {
    display: none;
  }
  /* It has a height of its own for pages that reset the element's, and otherwise takes the element's. */
  .frame {
    all: initial;
    position: relative;
    display: flex;
    flex-direction: column;
    height: var(--fl-height, min(640px, 100svh));
    min-height: 100%;
    max-height: 100%;
    container-type: size;
    contain-intrinsic-inline-size: 360px;
    overflow: clip;
    isolation: isolate;
    border-radius: inherit;
    background: var(--_paper);
    color: var(--_ink);
    color-scheme: inherit;
    visibility: inherit;
    direction: ltr;
    font: 15px/1.4 var(--_font);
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
  }

  [part='header'] {
    display: grid;
    grid-template: 44px 24px / minmax(0, 1fr) auto;
    align-items: center;
    padding: 2px 10px 0;
  }
  h2 {
    overflow: hidden;
    font: 700 min(24px, 7.5cqw)/1.3 var(--_serif);
    white-space: nowrap;
    text-overflow: ellipsis;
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
    justify-content: space-between;
    gap: 10px;
    height: 24px;
    border-top: 1px solid var(--_rule);
    border-bottom: 3px double var(--_line);
    color: var(--_muted);
    font-size: 12px;
    line-height: 20px;
    white-space: nowrap;
  }
  .dateline :first-child {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .notice {
    display: flex;
    align-items: center;
    padding: 2px 4px 2px 10px;
    font-size: 13px;
    line-height: 1.25;
  }
  .notice p {
    flex: 1;
    padding-left: 8px;
    border-left: 3px solid var(--_yellow);
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .play {
    display: grid;
    grid-template: 34px minmax(170px, 1fr) auto clamp(140px, 28cqh, 186px) / 100%;
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .play[data-more] {
    grid-template-rows: 34px minmax(170px, 1fr) auto 40cqh;
  }
  /* The second spares the browser from restyling every tile and key as a panel opens. */
  .play[inert] {
    visibility: hidden;
    content-visibility: hidden;
  }
  .status {
    align-self: center;
    padding: 0 8px;
    color: var(--_muted);
    font-size: 13px;
    line-height: 1.2;
    text-align: center;
  }
  [data-over] .status {
    color: var(--_ink);
    font-weight: 600;
  }
  .aids {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px 6px;
    padding: 2px 4px;
  }
  .aids p {
    width: 94%;
    color: var(--_muted);
    font-size: 12px;
    line-height: 1.2;
    text-align: center;
  }
  .aids .button {
    min-height: 32px;
    padding: 0 3cqmin;
    font-size: min(13px, 4.2cqw);
  }
  .flash {
    position: absolute;
    inset: 3px 8px auto;
    width: fit-content;
    margin: auto;
    padding: 5px 14px;
    border-radius: 15px;
    background: var(--_ink);
    color: var(--_paper);
    font-size: 14px;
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
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 14px;
    height: 100%;
    padding: 20px;
    overflow: auto;
    text-align: center;
  }
  .standby p {
    font: 18px/1.35 var(--_serif);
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

  /* A phone on its side: the board beside the keyboard. */
  @container (min-width: 520px) and (max-height: 460px) {
    .frame > div {
      width: min(100%, 860px);
    }
    [part='header'] {
      grid-template: 42px / auto minmax(0, 1fr) auto;
      gap: 16px;
      padding-top: 0;
      border-bottom: 3px double var(--_line);
    }
    .tools {
      order: 1;
    }
    .dateline {
      grid-column: auto;
      justify-content: start;
      height: auto;
      border: 0;
    }
    .play,
    .play[data-more] {
      grid-template: 34px auto minmax(110px, 1fr) / 42% 58%;
    }
    .board {
      grid-area: 1 / 1 / 4;
      margin: 4px 0;
    }
    fl-keyboard {
      max-height: 220px;
    }
    .flash {
      left: 42%;
    }
    .result {
      overflow: auto;
    }
  }
`;
