// The table's styles. They take the page's colours where it has them.
import { css } from 'lit';

/** Fields, buttons and notes. */
export const controls = css`
  :host {
    --_paper: var(--paper, #fff);
    --_ink: var(--ink, #22201b);
    --_muted: var(--muted, #655f50);
    --_line: var(--line, #8a8370);
    --_rule: var(--rule, #8a837059);
    --_key: var(--key, #fff);
    --_green: var(--green, #17704d);
    --_red: var(--red, #a3281a);
    display: block;
    color: var(--_ink);
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none;
  }
  :focus-visible {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
  }
  p {
    margin: 0;
  }
  input,
  select,
  textarea,
  button {
    min-height: 44px;
    border: 1px solid var(--_line);
    color: inherit;
    font: inherit;
  }
  input,
  select,
  textarea {
    display: block;
    width: 100%;
    min-width: 0;
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--_key);
    text-overflow: ellipsis;
  }
  textarea {
    resize: vertical;
  }
  button {
    padding: 0 18px;
    border-radius: 22px;
    background: none;
    font-size: 0.875rem;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button.main {
    border-color: var(--_ink);
    background: var(--_ink);
    color: var(--_paper);
  }
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  label[for] {
    display: block;
    margin-bottom: 5px;
    font-size: 0.875rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .hint {
    margin-top: 5px;
    color: var(--_muted);
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
  .note {
    padding: 2px 0 2px 10px;
    border-left: 4px solid var(--_green);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .note.warning {
    border-color: #f3b73c;
  }
  .note.fault {
    border-color: var(--_red);
    color: var(--_red);
  }
`;

/** What stands above and below the rows. */
export const layout = css`
  .stack {
    display: flex;
    flex-direction: column;
    gap: 14px;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
    gap: 14px 16px;
  }
  .import {
    padding: 14px;
    border: 1px solid var(--_line);
    border-radius: 14px;
  }
  .import h3 {
    margin: 0;
    font: 700 1.125rem/1.2 var(--serif, Georgia, serif);
    overflow-wrap: anywhere;
  }
  .import .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(8.5rem, 100%), 1fr));
    align-items: end;
  }
  .sample {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .pages {
    display: flex;
    gap: 6px;
    margin-left: auto;
  }
  .pages select {
    width: auto;
  }
  .pages button {
    flex: none;
    width: 44px;
    padding: 0;
  }
  .unseen {
    position: absolute;
    overflow: hidden;
    width: 1px;
    height: 1px;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

/** The rows: a line each where there is room, and otherwise a card each. */
export const rows = css`
  table {
    position: relative;
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 4px 2px;
    text-align: left;
    vertical-align: top;
  }
  thead th {
    font-size: 0.8125rem;
  }
  thead .number {
    width: 3.5rem;
  }
  thead .date {
    width: 8.75rem;
  }
  thead .word {
    width: 7.25rem;
  }
  thead .clue {
    width: 24%;
  }
  thead .tools {
    width: 104px;
  }
  tr {
    border-bottom: 1px solid var(--_rule);
  }
  tr.selected {
    background: #8a83701f;
  }
  td input {
    min-height: 36px;
    padding: 4px 7px;
    border-radius: 7px;
    font-size: 0.875rem;
  }
  td.word input {
    font-family: var(--serif, Georgia, serif);
    font-size: 1rem;
    font-weight: 700;
  }
  /* A narrow cell opens over the ones before it while it is typed in. */
  table:not(.cards) :is(.definition, .message, .link) input:focus {
    position: relative;
    width: 20rem;
    margin-left: calc(100% - 20rem);
    background: var(--_key);
  }
  td input[readonly] {
    border-color: transparent;
    background: none;
  }
  td input[aria-invalid='true'] {
    border: 2px solid var(--_red);
  }
  td .fault {
    margin-top: 3px;
    color: var(--_red);
    font-size: 0.75rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  td.date > span {
    display: inline-block;
    padding: 8px 0 0 2px;
    font-size: 0.8125rem;
  }
  td.date > .today {
    display: block;
    padding-top: 0;
    color: var(--_green);
    font-weight: 700;
  }
  tr button {
    min-width: 32px;
    min-height: 36px;
    padding: 0;
    border-color: transparent;
    border-radius: 7px;
    font-size: 1rem;
  }
  tr button:enabled:hover {
    border-color: var(--_line);
  }
  .number button {
    padding: 0 5px;
    border-color: var(--_line);
    font-size: 0.875rem;
  }
  [aria-current] .number button {
    border-color: var(--_green);
    background: var(--_green);
    color: var(--_paper);
  }
  td.tools {
    white-space: nowrap;
  }
  .caption {
    display: none;
  }

  .cards,
  .cards tbody {
    display: block;
  }
  .cards thead {
    display: none;
  }
  .cards tr {
    display: grid;
    grid-template-columns: auto minmax(0, 8.5rem) minmax(5.5rem, 1fr);
    gap: 0 4px;
    padding: 6px 0;
  }
  .cards td input,
  .cards tr button {
    min-height: 44px;
    /* An iPhone zooms in on a field with smaller text. */
    font-size: max(1rem, 16px);
  }
  .cards tr button {
    min-width: 44px;
  }
  .cards td.date > span:first-child {
    padding-top: 4px;
  }
  .cards td.date input {
    padding-inline: 3px;
    font-size: 0.9375rem;
  }
  .cards :is(.clue, .definition, .message, .link, .tools) {
    grid-column: 1 / -1;
    padding-top: 0;
  }
  .cards tr:not(.selected) :is(.optional, .tools) {
    display: none;
  }
  .cards td.tools {
    text-align: right;
  }
  .cards .tools button {
    margin-left: 8px;
    border-color: var(--_line);
  }
  .cards .selected :is(.clue, .definition, .message, .link) .caption {
    display: block;
    color: var(--_muted);
    font-size: 0.75rem;
  }
`;
