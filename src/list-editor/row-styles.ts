// The styles of the rows: a line each where there is room, and otherwise a card each.
import { css } from 'lit';

export const rowStyles = css`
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
  thead .issue {
    width: 3.75rem;
  }
  thead .date {
    width: 8.75rem;
  }
  thead .word {
    width: 8rem;
  }
  thead .clue {
    width: 20%;
  }
  thead .tools {
    width: 136px;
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
  td input::placeholder {
    color: transparent;
  }
  .cards td input::placeholder {
    color: var(--_muted);
  }
  table td.issue input::placeholder {
    color: inherit;
  }
  td.issue input {
    padding-inline: 2px;
    border-color: var(--_rule);
    background: none;
    font-weight: 600;
    text-align: center;
  }
  td input[readonly] {
    border-color: transparent;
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
  td.hidden {
    color: var(--_muted);
    font-size: 0.875rem;
  }
  td.hidden button {
    padding: 0 8px;
    color: var(--_ink);
    font-size: inherit;
    text-decoration: underline;
  }
  td.tools {
    text-align: right;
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
    grid-template-columns: 3.25rem minmax(0, 8.5rem) minmax(5.5rem, 1fr);
    gap: 0 4px;
    padding: 6px 0;
  }
  .cards.undated :is(.word, .hidden) {
    grid-column: span 2;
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
