// The archive: a calendar of past days or, for a writer's list that has issues, a list of those.
import type { PanelExtra } from '../panel.js';
import { calendarContent } from './calendar.js';
import type { Sentences } from './en.js';
import { issueListContent } from './issue-list.js';

declare module '../../engine/extras.js' {
  interface Extras {
    archive: PanelExtra;
  }
}

export default (strings: Sentences): PanelExtra => ({
  open(context) {
    const { issues } = context.active.puzzle.game;
    return issues ? issueListContent(strings, issues, context) : calendarContent(strings, context);
  },
});
