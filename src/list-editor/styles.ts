// The editor's styles. They take the page's colours where it has them.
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
    scroll-margin: 48px;
  }
  .note.warning {
    border-color: #f3b73c;
  }
  .note.fault {
    border-color: var(--_red);
    color: var(--_red);
  }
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
`;

export const importStyles = css`
  .import {
    padding: 14px;
    border: 1px solid var(--_line);
    border-radius: 14px;
  }
  #title {
    font: 700 1.125rem/1.2 var(--serif, Georgia, serif);
    overflow-wrap: anywhere;
  }
  .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(8.5rem, 100%), 1fr));
    align-items: end;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .choices button {
    max-width: 100%;
    padding-block: 6px;
    border-radius: 10px;
    background: var(--_key);
    text-align: left;
  }
  .choices span {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  small,
  .sample {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--_muted);
    font-weight: 400;
  }
  [tabindex] {
    outline: 0;
  }
`;
