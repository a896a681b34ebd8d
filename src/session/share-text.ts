// A result as the text that is shared.
import type { ActiveGame } from './active-game.js';

function titleOf({ puzzle, services: { strings } }: ActiveGame): string {
  const { manifest, lang, game, mode, day } = puzzle;
  const words = [manifest.title];
  if (lang !== 'en') words.push(lang.toUpperCase());
  if (game.edition) words.push(game.edition.label);
  if (mode === 'practice' || mode === 'challenge') words.push(strings[mode]);
  else if (day >= 0) words.push(`${day}`);
  return words.join(' ');
}

export function shareText(active: ActiveGame, asSentence: boolean, link?: string): string {
  const { board, save } = active.play;
  const { score, picture, sentence } = active.puzzle.game.share(board, save);
  const title = titleOf(active);
  const lines = asSentence ? [`${title}, ${sentence}`] : [`${title} ${score}`, ...picture];
  if (link) lines.push(link);
  return lines.join('\n');
}
