// Turns options into a puzzle that is ready to play.
import type { Locale } from '../locales/en.js';
import type { Loaded } from '../platform/games.js';
import type { Options } from './options.js';
import { practiceDeal } from './practice.js';
import { findPuzzle } from './puzzle.js';
import { ActiveGame } from './active-game.js';
import type { Store } from '../platform/store.js';

export async function openGame(
  options: Options,
  module: Loaded,
  strings: Locale,
  store: Store,
): Promise<ActiveGame> {
  const puzzle = await findPuzzle(options, module, strings, store);
  const deal = puzzle.mode === 'practice' ? practiceDeal(puzzle) : puzzle.game.deal(puzzle.day);
  // A publisher's list of one word has only today's to give, so practice takes the ordinary list.
  return deal
    ? new ActiveGame(puzzle, store, deal)
    : openGame({ ...options, words: '', wordsSrc: '', edition: '' }, module, strings, store);
}
