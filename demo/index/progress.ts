// How today's puzzle stands in each game, read from its save without loading the game.
import { dayAt, newestDay } from '../../src/engine/calendar.js';
import { readSave, type Save } from '../../src/engine/save.js';
import type { Lang } from '../../src/locales/languages.js';
import type { GameId } from '../common/games.js';
import { storedText } from '../common/stored.js';
import type { Sentences } from './en.js';

interface Reading {
  timeZone: string;
  /** Parameters that swap today's puzzle for one that is saved elsewhere. */
  swaps: string[];
  playing(moves: string[], strings: Sentences): string;
  finished(score: number | null, strings: Sentences): string;
}

const READINGS: Record<GameId, Reading> = {
  guess: {
    timeZone: 'local',
    swaps: ['edition', 'words', 'words-src'],
    playing: (moves, strings) => strings.guessing(moves.length),
    finished: (score) => `${score ?? 'X'}/6`,
  },
  ladder: {
    timeZone: 'local',
    swaps: ['target'],
    playing: (moves, strings) =>
      strings.climbing(moves.filter((move) => /^[a-z]/.test(move)).length),
    finished: (score, strings) => (score === null ? strings.gaveUp : strings.climbed(score)),
  },
  squares: {
    timeZone: 'Europe/London',
    swaps: [],
    playing: (moves, strings) => strings.filling(moves.length),
    finished: (score, strings) => strings.filled(score ?? 0),
  },
};

export interface Progress {
  status: 'unknown' | 'fresh' | 'playing' | 'won' | 'lost';
  text: string;
}

function todaysSave(game: GameId, lang: Lang, timeZone: string): Save | undefined {
  const textOn = (day: number): string | null => storedText(`${game}.${lang}.${day}`);
  const newest = newestDay(Date.now());
  // Setting up a time zone's clock is slow, so a page that has no recent save to place does without.
  if (![0, 1, 2].some((back) => textOn(newest - back))) return undefined;
  try {
    return readSave(textOn(dayAt(Date.now(), timeZone)));
  } catch {
    // The widget names an unknown time zone.
    return undefined;
  }
}

export function progressOf(
  game: GameId,
  lang: Lang,
  query: URLSearchParams,
  strings: Sentences,
): Progress {
  const { timeZone, swaps, playing, finished } = READINGS[game];
  if (swaps.some((name) => query.get(name))) return { status: 'unknown', text: '' };
  const save = todaysSave(game, lang, query.get('time-zone') || timeZone);
  const score = save?.scores[0];
  if (score !== undefined)
    return { status: score === null ? 'lost' : 'won', text: finished(score, strings) };
  return save?.moves.length
    ? { status: 'playing', text: playing(save.moves, strings) }
    : { status: 'fresh', text: strings.fresh };
}
