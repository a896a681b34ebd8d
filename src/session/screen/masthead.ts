// The title and the dateline.
import { dateOf } from '../../engine/calendar.js';
import { seriesTitle } from '../../engine/issue.js';
import { MANIFESTS } from '../../games/catalogue.js';
import { dateInWords } from '../../languages/strings.js';
import type { ActiveGame } from '../active-game.js';
import { gameOf, wantsWritersWords, type PageOptions } from '../options.js';
import type { Masthead } from '../snapshot.js';
import { isPlaying, type SessionState } from '../state.js';
import { homeLink, isStandIn } from './writer.js';

/** The puzzle's date, with its year if that is not this one. */
export function dateText({ puzzle, services }: ActiveGame): string {
  const date = dateOf(puzzle.day);
  const isAnotherYear = date.getUTCFullYear() !== dateOf(puzzle.today()).getUTCFullYear();
  return dateInWords(date, services.strings, isAnotherYear);
}

function numberOf({
  puzzle: { writer, day },
  services: { strings },
}: ActiveGame): string | undefined {
  const number = writer ? writer.label : day;
  if (number === undefined || number < 0) return undefined;
  if (writer?.kind !== 'sequence') return strings.number({ number });
  return strings.numberOf({ number, last: writer.list!.issues.at(-1)!.number });
}

function labelsOf(active: ActiveGame): string {
  const { mode, issue, game } = active.puzzle;
  const { strings } = active.services;
  const { when, scores } = active.play.save;
  const willBeLate = mode === 'archive' && !scores.length;
  const isLate = issue === undefined && (when === 'late' || willBeLate);
  const kind = mode === 'practice' || mode === 'challenge' ? strings[mode] : numberOf(active);
  return [kind, game.edition?.label, isLate && strings.late].filter(Boolean).join(' · ');
}

/** A writer's title stands from the start, so that the heading does not change as a list loads. */
export const titleOf = (options: PageOptions): string =>
  (wantsWritersWords(options) && seriesTitle(options.name)) || MANIFESTS[gameOf(options)].title;

export function mastheadOf(state: SessionState): Masthead {
  if (!isPlaying(state)) return { title: titleOf(state.options) };
  const { active } = state;
  return {
    title: isStandIn(state) ? active.puzzle.manifest.title : titleOf(state.options),
    home: homeLink(state),
    dateline: { labels: labelsOf(active), date: active.isDated ? dateText(active) : '' },
  };
}
