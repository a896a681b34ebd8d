// A writer's title and clue.
import { css } from 'lit';

export const writerStyles = css`
  h2[data-long] {
    font-size: 1.0625em;
    line-height: 1.15;
  }
  h2[data-long] .name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  h2 a {
    display: block;
    padding: 3px 0 1px;
    color: inherit;
    line-height: 1.1;
    text-decoration: none;
    outline-offset: -2px;
  }
  .name,
  .host {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  /* A host that is too long loses its start, since its end says whose it is. */
  .host {
    direction: rtl;
    text-align: left;
    text-decoration: underline;
  }
  h2 .host {
    color: var(--_muted);
    font: 400 0.5em / 1.25 var(--_font);
  }
  h2[data-long] .host {
    font-size: 0.7em;
  }
  .clue-box {
    flex: none;
    max-height: 22%;
    padding: 6px 10px 0;
    overflow: hidden auto;
    outline-offset: -2px;
    text-align: center;
  }
  .clue-box .button {
    min-height: 34px;
  }
  .clue {
    font: 1em / 1.25 var(--_serif);
    overflow-wrap: anywhere;
  }
  .clue b {
    color: var(--_muted);
    font: 700 0.6875em var(--_font);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
`;
