// A result as the text that is shared.
import type { Locale } from '../locales/en.js';
import { TITLES } from './options.js';
import { settingsOf } from '../platform/settings.js';
import type { ActiveGame } from './active-game.js';

export function shareText(
  { puzzle, play, store }: ActiveGame,
  strings: Locale,
  link?: string,
): string {
  const { name, lang, game, mode, day } = puzzle;
  const { score, picture, sentence } = game.share(play.board, play.save);
  const which = mode === 'practice' || mode === 'challenge' ? strings[mode] : day >= 0 && `${day}`;
  const title = [TITLES[name], lang !== 'en' && lang.toUpperCase(), game.edition?.label, which]
    .filter(Boolean)
    .join(' ');
  const lines = settingsOf(store).sentence
    ? [`${title}, ${sentence}`]
    : [`${title} ${score}`, ...picture];
  return [...lines, ...(link ? [link] : [])].join('\n');
}
