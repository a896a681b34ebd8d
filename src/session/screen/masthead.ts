// The title and the dateline.
import { dateOf } from '../../engine/calendar.js';
import { listTitle, type Issues } from '../../engine/issues.js';
import { MANIFESTS } from '../../games/catalogue.js';
import type { Locale } from '../../languages/en.js';
import type { ActiveGame } from '../active-game.js';
import { gameOf } from '../options.js';
import type { SessionState } from '../session-state.js';
import type { Masthead } from '../snapshot.js';
import { linkTo } from './writer.js';

/** The puzzle's date, with its year if that is not this one. */
export function dateText({ puzzle, services }: ActiveGame): string {
  const date = dateOf(puzzle.day);
  const isAnotherYear = date.getUTCFullYear() !== dateOf(puzzle.today()).getUTCFullYear();
  return services.strings.date(date, isAnotherYear);
}

function issueLabel(issue: number, { isSequence, all }: Issues, strings: Locale): string {
  return isSequence ? strings.numberOf(issue, all.at(-1)!.number) : strings.number(issue);
}

function labelsOf({ puzzle, play, services: { strings } }: ActiveGame): string[] {
  const { mode, day, issue, game } = puzzle;
  const { when, scores } = play.save;
  const labels: string[] = [];
  if (mode === 'practice' || mode === 'challenge') labels.push(strings[mode]);
  else if (issue !== undefined) labels.push(issueLabel(issue, game.issues!, strings));
  else if (day >= 0) labels.push(strings.number(day));
  const willBeLate = mode === 'archive' && !scores.length;
  if (when === 'late' || willBeLate) labels.push(strings.late);
  if (game.edition && !game.edition.title) labels.push(game.edition.label);
  return labels;
}

export function mastheadOf({ options, page, game }: SessionState): Masthead {
  const { title } = MANIFESTS[gameOf(options)];
  // A writer's title stands from the start, so that the heading does not change as the list loads.
  const isWriters = (options.words || options.wordsSrc) && !options.challenge;
  if (!game) return { title: (isWriters && listTitle(options.name)) || title };

  const { active } = game;
  const { edition } = active.puzzle.game;
  const date = active.isDated ? dateText(active) : '';
  return {
    title: edition?.title || title,
    home: edition?.isWriters ? linkTo(page.homeUrl, game) : undefined,
    dateline: { labels: labelsOf(active).join(' · '), date },
  };
}
