// How today's puzzle stands in each game, read from its save without loading the game.
import { dayAt, newestDay } from '../../src/engine/calendar.js';
import { readSave, type Save } from '../../src/engine/save.js';
import type { Lang } from '../../src/languages/languages.js';
import { MANIFESTS, type GameName } from '../../src/games/catalogue.js';
import { LISTINGS } from '../../src/generated/listings.js';
import { attributeOf } from '../../src/site/games.js';
import { storedText } from '../../src/site/stored.js';
import type { Sentences } from './en.js';

export interface Progress {
  status: 'unknown' | 'fresh' | 'playing' | 'won' | 'lost';
  text: string;
}

function todaysSave(game: GameName, lang: Lang, timeZone: string): Save | undefined {
  const textOn = (day: number): string | null => storedText(`${game}.${lang}.${day}`);
  const newest = newestDay(Date.now());
  // Setting up a time zone's clock is slow, so it is skipped if there is no recent save.
  if (![0, 1, 2].some((back) => textOn(newest - back))) return undefined;
  try {
    return readSave(textOn(dayAt(Date.now(), timeZone)));
  } catch {
    // The widget names an unknown time zone.
    return undefined;
  }
}

function statusOf({ scores }: Save): Progress['status'] {
  if (!scores.length) return 'playing';
  return scores[0] === null ? 'lost' : 'won';
}

export function progressOf(
  game: GameName,
  lang: Lang,
  query: URLSearchParams,
  strings: Sentences,
): Progress {
  const { timeZone, listOptions } = MANIFESTS[game];
  if (listOptions.some((name) => query.get(attributeOf(name))))
    return { status: 'unknown', text: '' };
  const save = todaysSave(game, lang, query.get('time-zone') || timeZone);
  if (!save || !(save.moves.length || save.scores.length))
    return { status: 'fresh', text: strings.fresh };
  return { status: statusOf(save), text: LISTINGS[game][lang].progress(save) };
}
