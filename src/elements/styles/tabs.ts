// The tabs of a box with several games. They stand in the title's place, and so cost the board no room.
import { css } from 'lit';

export const tabStyles = css`
  [part='tabs'] {
    display: flex;
    align-self: stretch;
  }
  /* A writer's title has a row under the tabs, which stand in the same place for every game. */
  [part='tabs'] + h2:not(.unseen) {
    grid-area: 2 / 1 / auto / -1;
    padding: 3px 0;
    border-top: 1px solid var(--_rule);
  }
  /* The buttons keep their room while a game loads, so that no tab moves under a finger. In a
     narrow box they give some of it up, so that the tabs' names do not touch. */
  [part='tabs'] ~ .tools {
    width: clamp(84px, 33 * var(--_cqw), 126px);
  }
  [part='tabs'] ~ .tools .tool {
    flex: 1;
  }
  [role='tab'] {
    flex: 1 1 auto;
    min-width: 0;
    max-width: 9em;
    min-height: 42px;
    padding: 2px min(6px, var(--_cqw)) 0;
    border-bottom: 3px solid transparent;
    color: var(--_muted);
    line-height: 1.15;
    white-space: nowrap;
    outline-offset: -2px;
  }
  [role='tab'] b {
    display: block;
    font: 700 min(1.0625em, 4.1 * var(--_cqw)) / 1.15 var(--_serif);
  }
  [role='tab'] > span {
    display: block;
    min-height: 1.15em;
    font-size: min(0.75em, 3.4 * var(--_cqw));
  }
  [aria-selected='true'] {
    border-color: var(--_ink);
    color: var(--_ink);
  }
  [data-won] > span::before {
    content: '✓';
    content: '✓' / '';
  }
`;
