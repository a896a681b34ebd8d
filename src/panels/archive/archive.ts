// The archive: a calendar of past days or, for a writer's list that has issues, a list of those.
import type { PanelExtra } from '../panel.js';
import { calendarContent } from './calendar.js';
import { issueListContent } from './issue-list.js';

declare module '../../engine/extras.js' {
  interface Extras {
    archive: PanelExtra;
  }
}

const archive: PanelExtra = {
  open(context) {
    const { writer } = context.active.puzzle;
    const isByNumber = writer?.list && writer.kind !== 'list';
    return isByNumber ? issueListContent(writer.list!, context) : calendarContent(context);
  },
};

export default archive;
