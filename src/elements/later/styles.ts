// Notes, the result, and the insides of panels.
import { css, type CSSResult } from 'lit';

export const styles: CSSResult = css`
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .buttons .button {
    flex: 1 1 auto;
    padding: 0 6px;
    font-size: min(0.875em, 4 * var(--_cqw) + var(--_enlarged));
  }
  .entry {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 48px;
    padding: 0;
    border: 0;
    border-radius: 0;
    font-size: 0.9375em;
    text-align: left;
  }
  .entry::after {
    content: '';
    flex: none;
    width: 8px;
    height: 8px;
    margin: 6px;
    border: solid var(--_line);
    border-width: 2px 2px 0 0;
    transform: rotate(45deg);
  }
  .entry,
  .setting {
    border-bottom: 1px solid var(--_rule);
  }
  @media (hover: hover) {
    .entry:hover {
      text-decoration: underline;
    }
  }

  .note {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 10px 0;
    font-size: 0.875em;
    overflow-wrap: break-word;
  }
  @media (hover: none) and (pointer: coarse) {
    [data-needs-keyboard] {
      display: none;
    }
  }
  .note h3 {
    color: var(--_muted);
    font-size: 0.786em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .definition {
    font: 1.143em/1.3 var(--_serif);
  }
  .route {
    display: flex;
    flex-wrap: wrap;
    padding: 0;
    font: 700 1.07em/1.4 var(--_serif);
    list-style: none;
  }
  .route li:not(:last-child)::after {
    content: '›';
    content: '›' / '';
    padding: 0 6px;
    color: var(--_muted);
  }

  .result .clue {
    margin: -6px 0 8px;
  }
  .reward {
    margin-top: 10px;
    padding: 2px 0 2px 10px;
    border-left: 3px solid var(--_green);
    font: 1em / 1.3 var(--_serif);
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .reward p {
    white-space: pre-line;
  }
  .reward a {
    display: block;
    padding: 3px 0;
    color: inherit;
    font-weight: 700;
  }
  ::slotted(*) {
    margin: 10px 0 0;
  }
  .record {
    margin-bottom: 8px;
    font-size: 0.875em;
    font-weight: 600;
  }
  .record:empty {
    margin: 0;
  }
  .result .note {
    padding-bottom: 6px;
  }
  .next {
    border-color: var(--_ink);
  }
  .lesser {
    justify-content: center;
    gap: 0 6px;
  }
  .lesser .button {
    flex: 0 1 auto;
    min-height: 38px;
    padding: 0 10px;
    border: 0;
    text-decoration: underline;
  }
  .home a {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 0.5em;
    padding: 4px 0;
    color: inherit;
    font-size: 0.875em;
    text-decoration: none;
  }
  .home .name {
    white-space: normal;
    text-align: center;
    font-weight: 600;
  }
  fl-countdown {
    display: block;
    color: var(--_muted);
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .more {
    margin-top: 8px;
  }
  .more .note h3 {
    margin-top: -10px;
    padding-top: 10px;
  }
  .more .note h3,
  .sheet .note + .note {
    border-top: 1px solid var(--_rule);
  }

  .sheet > p {
    margin-bottom: 12px;
    font-size: 0.9375em;
  }

  .setting {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0 12px;
    min-height: 56px;
    padding: 8px 0;
  }
  .setting label {
    font-size: 0.9375em;
    font-weight: 600;
  }
  .setting p {
    color: var(--_muted);
    font-size: 0.8125em;
    line-height: 1.25;
  }
  [role='switch'] {
    grid-area: 1 / 2 / 3;
    width: 48px;
    height: 28px;
    padding: 3px;
    border: 2px solid var(--_line);
    border-radius: var(--fl-radius, 14px);
  }
  [role='switch']::before {
    content: '';
    display: block;
    width: 18px;
    height: 18px;
    border-radius: var(--fl-radius, 9px);
    background: var(--_line);
  }
  [aria-checked='true'] {
    border-color: var(--_green);
    background: var(--_green);
  }
  [aria-checked='true']::before {
    margin-left: auto;
    background: var(--_on-green);
  }
  /* Under 16px, iOS zooms in on a field. */
  select,
  input,
  textarea {
    min-width: 0;
    max-width: 100%;
    padding: 8px;
    border: var(--_stroke) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_key);
    color: inherit;
    font: max(16px, 1em) / 1.3 var(--_font);
  }
  input,
  textarea {
    display: block;
    width: 100%;
    margin-top: 6px;
    resize: none;
  }

  /* The arrow sticks to the widget's lower edge until it slides under the content's end. */
  .has-more::after {
    content: '▾';
    content: '▾' / '';
    position: sticky;
    bottom: 0;
    display: block;
    height: 18px;
    background: linear-gradient(transparent, var(--_paper) 60%);
    color: var(--_muted);
    font-size: 16px;
    line-height: 20px;
    text-align: center;
    pointer-events: none;
  }
  .end {
    position: relative;
    z-index: 1;
    height: 18px;
    margin-bottom: -18px;
    background: var(--_paper);
  }
  .question {
    padding-top: 4px;
    font-weight: 600;
  }
  .sheet .entry + p {
    margin-top: 12px;
  }
`;
