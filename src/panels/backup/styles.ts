// The backup panel.
import type { CSSResult } from 'lit';
import type { Css } from '../panel.js';

export const backupStyles = (css: Css): CSSResult => css`
  .backup .why {
    color: var(--_muted);
    font-size: 0.8125em;
  }
  .backup .report {
    position: sticky;
    top: 0;
    background: var(--_paper);
  }
  .backup [role='status']:not(:empty) {
    margin-bottom: 8px;
    padding: 8px 12px;
    border-radius: var(--_radius);
    background: var(--_ink);
    color: var(--_paper);
    font-size: 0.875em;
    font-weight: 600;
  }
  .backup .report .buttons {
    padding-bottom: 8px;
  }
  .backup [hidden] {
    display: none;
  }
`;
