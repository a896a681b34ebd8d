// Turns options into a game that is ready to play.
import type { GameModule } from '../engine/game.js';
import { ActiveGame } from './active-game.js';
import type { Options } from './options.js';
import { practiceDeal } from './practice.js';
import { findPuzzle, type Services } from './puzzle.js';

export async function openGame(
  options: Options,
  module: GameModule,
  services: Services,
): Promise<ActiveGame> {
  const puzzle = await findPuzzle(options, module, services);
  const deal =
    puzzle.mode === 'practice'
      ? practiceDeal(puzzle, services.platform.random)
      : puzzle.game.deal(puzzle.day);
  if (deal) return new ActiveGame(puzzle, services, deal);
  // A publisher's list of one word has only today's to give, so practice takes the ordinary list.
  return openGame({ ...options, words: '', wordsSrc: '', edition: '' }, module, services);
}
