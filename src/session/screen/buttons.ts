// The buttons that more than one screen has.
import { isoDate } from '../../engine/calendar.js';
import type { Locale } from '../../languages/en.js';
import type { ActiveGame } from '../active-game.js';
import { isOtherList } from '../place.js';
import type { SessionState } from '../session-state.js';
import type { Button } from '../snapshot.js';

/** Leads to today's puzzle of the page's own list. */
export const homeButton = (strings: Locale): Button => ({
  label: strings.today,
  command: { type: 'go-home' },
});

/** Whether that button would lead anywhere. */
export function isAwayFromHome(active: ActiveGame, { place, page }: SessionState): boolean {
  const { mode, game, day, today } = active.puzzle;
  if (mode === 'practice' || mode === 'challenge' || isOtherList(place, page)) return true;
  // A writer's last issue stays after its time, with nothing newer to lead to.
  if (game.issues) return active.isDated && day < game.issues.current(new Map(), today()).slot;
  return active.isPast || day > today();
}

export const practiceButton = (strings: Locale): Button => ({
  label: strings.practice,
  command: { type: 'choose', choice: { mode: 'practice' } },
});

export const panelButton = (strings: Locale, name: keyof Locale['panels']): Button => ({
  label: strings.panels[name],
  command: { type: 'open-panel', name, title: strings.panels[name] },
});

/** Leads to the attempts that a replay has taken off the board, if there are any. */
export function earlierButtons({ play, services }: ActiveGame): Button[] {
  return play.save.earlier?.length ? [panelButton(services.strings, 'earlier')] : [];
}

/** Leads to a game that was left yesterday, if there is one that can still count. */
export function unfinishedButtons({ dayLeftUnfinished, services }: ActiveGame): Button[] {
  if (dayLeftUnfinished === undefined) return [];
  const choice = { day: isoDate(dayLeftUnfinished) };
  return [{ label: services.strings.finishYesterdays, command: { type: 'choose', choice } }];
}
