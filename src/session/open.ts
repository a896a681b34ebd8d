// Turns options into a game that is ready to play.
import type { GameModule } from '../engine/game.js';
import { isBegunOnTime } from '../engine/save.js';
import { ActiveGame } from './active-game.js';
import type { Options } from './options.js';
import { practiceDeal } from './practice.js';
import { puzzleFor, type Puzzle, type Services } from './puzzle.js';

/** A player who has pressed a key this recently is taken to be still at their game. */
export const STILL_PLAYING_MS = 3_600_000;

/** The day to open in today's place, for a player whose latest game is another day's. */
function dayToResume(puzzle: Puzzle, now: number): number | undefined {
  const { saveOn, rhythm, day } = puzzle;
  const today = puzzle.today();
  if (puzzle.game.issues?.isSequence || saveOn(day)) return undefined;

  // An issue can open before the reader's midnight, while today's is still being played.
  const previous = rhythm.day(rhythm.turn(day > today ? today : today - 1));
  const interrupted = saveOn(previous);
  const isRecent = Math.abs(now - (interrupted?.touched ?? 0)) < STILL_PLAYING_MS;
  if (isBegunOnTime(interrupted) && isRecent) return previous;

  // After a flight west, the puzzle that was finished before take-off is still the player's latest.
  const ahead = saveOn(today + 1);
  const wasFinishedOnItsDay = !!ahead?.scores.length && !ahead.when;
  return wasFinishedOnItsDay && puzzle.timeZone === 'local' ? today + 1 : undefined;
}

async function findPuzzle(
  options: Options,
  module: GameModule,
  services: Services,
): Promise<Puzzle> {
  const puzzle = await puzzleFor(options, module, services);
  if (puzzle.mode !== 'daily' || options.day) return puzzle;
  const otherDay = dayToResume(puzzle, services.platform.clock.now());
  return otherDay === undefined ? puzzle : puzzleFor(options, module, services, otherDay);
}

/** If there is no puzzle to open, throws an error whose message is for the player. */
export async function openGame(
  options: Options,
  module: GameModule,
  services: Services,
): Promise<ActiveGame> {
  const puzzle = await findPuzzle(options, module, services);
  const { game, mode, day, upcoming } = puzzle;
  if (mode !== 'practice') {
    if (game.fault && !upcoming) throw game.fault;
    return new ActiveGame(puzzle, services, game.deal(day));
  }
  const deal = practiceDeal(puzzle, services.platform.random);
  if (deal) return new ActiveGame(puzzle, services, deal);
  // A writer's list may have no past word to give yet, so practice takes the ordinary list.
  return openGame({ ...options, words: '', wordsSrc: '', edition: '' }, module, services);
}
