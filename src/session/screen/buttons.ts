// The buttons that more than one screen has.
import { dateOf, isoDate } from '../../engine/calendar.js';
import type { Offer } from '../../engine/game.js';
import { dateInWords } from '../../languages/strings.js';
import { hasWritersWords, type PageOptions } from '../options.js';
import { isOtherList } from '../place.js';
import { canPractise } from '../practice.js';
import { failureStrings } from '../services.js';
import type { Button, Command } from '../snapshot.js';
import type { PlayingState, SessionState } from '../state.js';
import { titleOf } from './masthead.js';

export const retryButton = (options: PageOptions, command: Command): Button => ({
  label: failureStrings(options).retry,
  command,
  isMain: true,
});

/** Leads to today's puzzle of the page's own list, or to its one issue. */
export function homeButton({ strings, options }: SessionState): Button {
  const title = titleOf({ ...options, challenge: '' });
  const label = options.word ? strings.backTo({ title }) : strings.today;
  return { label, command: { type: 'go-home' } };
}

/** Whether that button would lead anywhere. */
export function isAwayFromHome({ active, place, page }: PlayingState): boolean {
  const { mode, writer, day, today } = active.puzzle;
  if (mode === 'practice' || mode === 'challenge' || isOtherList(place, page)) return true;
  if (!active.isDated) return false;
  // A writer's last issue stays after its time, with nothing newer to lead to.
  if (writer?.kind === 'series') return day < writer.list!.current(new Map(), today()).day!;
  return active.isPast || day > today();
}

export function practiceButtons({ active, strings }: PlayingState): Button[] {
  const command = { type: 'choose', choice: { mode: 'practice' } } as const;
  return canPractise(active.puzzle) ? [{ label: strings.practice, command }] : [];
}

/** The game's own buttons for one place. A writer's page leads to none of our other puzzles. */
export function offeredButtons(
  { active, options }: PlayingState,
  place: Offer['places'][number],
): Button[] {
  const isPossible = ({ places, needsFiles, choice }: Offer): boolean =>
    places.includes(place) &&
    (!needsFiles || !!active.services.extras.present) &&
    !(choice && hasWritersWords(options));
  const buttonOf = ({ label, choice, panel }: Offer): Button => ({
    label,
    command: choice
      ? { type: 'choose', choice }
      : { type: 'open-panel', name: panel!, title: label },
  });
  return active.offers.filter(isPossible).map(buttonOf);
}

/** Leads to an earlier game, if there is one that can still count. */
export function unfinishedButtons({ unfinishedDay: day, active, strings }: PlayingState): Button[] {
  if (day === undefined) return [];
  const isStillOwn = active.puzzle.ownToday() < active.puzzle.today();
  const date = dateInWords(dateOf(day), strings, false);
  const label = isStillOwn ? strings.playDay({ date }) : strings.finishYesterdays;
  return [{ label, command: { type: 'choose', choice: { day: isoDate(day) } } }];
}
