// A result as the text that is shared.
import type { Shared } from '../engine/view.js';
import type { ActiveGame } from './active-game.js';

/** The game, with its language unless that is English, and its edition. */
function seriesTitle({ puzzle: { manifest, lang, game } }: ActiveGame): string {
  const words = [manifest.title];
  if (lang !== 'en') words.push(lang.toUpperCase());
  if (game.edition) words.push(game.edition.label);
  return words.join(' ');
}

function puzzleTitle(active: ActiveGame): string {
  const { mode, day, issue } = active.puzzle;
  const title = seriesTitle(active);
  if (mode === 'practice' || mode === 'challenge')
    return `${title} ${active.services.strings[mode]}`;
  const number = issue ?? day;
  return number >= 0 ? `${title} ${number}` : title;
}

export function shareText(
  active: ActiveGame,
  { score, picture, sentence, isWholeList }: Shared,
  asSentence: boolean,
  link?: string,
): string {
  const title = isWholeList ? seriesTitle(active) : puzzleTitle(active);
  const lines = asSentence ? [`${title}, ${sentence}`] : [`${title} ${score}`, ...picture];
  if (link) lines.push(link);
  return lines.join('\n');
}
