// Turns options into a puzzle that is ready to play.
import type { Locale } from '../locales/en.js';
import type { Loaded } from './games.js';
import type { Options } from './options.js';
import { practiceDeal } from './practice.js';
import { findPuzzle } from './puzzle.js';
import { Sitting } from './sitting.js';
import type { Store } from './store.js';

export async function openSitting(
  options: Options,
  module: Loaded,
  say: Locale,
  store: Store,
): Promise<Sitting> {
  const puzzle = await findPuzzle(options, module, say, store);
  const deal = puzzle.mode === 'practice' ? practiceDeal(puzzle) : puzzle.game.deal(puzzle.day);
  // A publisher's list of one word has only today's to give, so practice takes the ordinary list.
  return deal
    ? new Sitting(puzzle, store, deal)
    : openSitting({ ...options, words: '', wordsSrc: '', edition: '' }, module, say, store);
}
