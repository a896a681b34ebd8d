// The title and the dateline.
import { dateOf } from '../../engine/calendar.js';
import { MANIFESTS } from '../../games/catalogue.js';
import type { ActiveGame } from '../active-game.js';
import { gameOf } from '../options.js';
import type { SessionState } from '../session-state.js';
import type { Masthead } from '../snapshot.js';

/** The puzzle's date, with its year if that is not this one. */
export function dateText({ puzzle, services }: ActiveGame): string {
  const date = dateOf(puzzle.day);
  const isAnotherYear = date.getUTCFullYear() !== dateOf(puzzle.today()).getUTCFullYear();
  return services.strings.date(date, isAnotherYear);
}

function labelsOf({ puzzle, play, services: { strings } }: ActiveGame): string[] {
  const { mode, day, game } = puzzle;
  const { when, scores } = play.save;
  const labels: string[] = [];
  if (mode === 'practice' || mode === 'challenge') labels.push(strings[mode]);
  else if (day >= 0) labels.push(strings.number(day));
  const willBeLate = mode === 'archive' && !scores.length;
  if (when === 'late' || willBeLate) labels.push(strings.late);
  if (game.edition) labels.push(game.edition.label);
  return labels;
}

export function mastheadOf({ options, game }: SessionState): Masthead {
  const { title } = MANIFESTS[gameOf(options)];
  if (!game) return { title };
  const { active } = game;
  const date = active.isDated ? dateText(active) : '';
  return { title, dateline: { labels: labelsOf(active).join(' · '), date } };
}
