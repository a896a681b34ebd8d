// Turns options into a game that is ready to play.
import { isBegunOnTime } from '../engine/save.js';
import { ActiveGame } from './active-game.js';
import { firstExtras, type PageOptions } from './options.js';
import { practiceDeal } from './practice.js';
import { puzzleFor, type Puzzle } from './puzzle.js';
import type { Services } from './services.js';

/** A player who has pressed a key this recently is taken to be still at their game. */
export const STILL_PLAYING_MS = 3_600_000;

/** Asks for all that the first letter needs at once. Whoever uses an extra reports its failure. */
export function preload(options: PageOptions, { load }: Services): void {
  for (const name of firstExtras(options)) load(name).catch(() => {});
}

/** The day to open in today's place, for a player whose latest game is another day's. */
function dayToResume(puzzle: Puzzle, now: number): number | undefined {
  const { saveOn, rhythm, day, writer } = puzzle;
  const today = puzzle.today();
  if ((writer && writer.day === undefined) || saveOn(day)) return undefined;

  // An issue can open before the reader's midnight, while today's is still being played.
  const previous = rhythm.day(rhythm.turn(day > today ? today : today - 1));
  const interrupted = saveOn(previous);
  const isRecent = Math.abs(now - (interrupted?.touched ?? 0)) < STILL_PLAYING_MS;
  if (isBegunOnTime(interrupted) && isRecent) return previous;

  // After a flight west, the puzzle that was finished before take-off is still the player's latest.
  const ahead = saveOn(today + 1);
  const wasFinishedOnItsDay = puzzle.issue === undefined && !!ahead?.scores.length && !ahead.when;
  return wasFinishedOnItsDay && puzzle.timeZone === 'local' ? today + 1 : undefined;
}

async function findPuzzle(options: PageOptions, services: Services): Promise<Puzzle> {
  const puzzle = await puzzleFor(options, services);
  if (puzzle.mode !== 'daily' || options.day) return puzzle;
  const day = dayToResume(puzzle, services.platform.clock.now());
  return day === undefined ? puzzle : puzzleFor(options, services, { day });
}

async function ready(puzzle: Puzzle, services: Services, deal: string): Promise<ActiveGame> {
  const active = ActiveGame.open(puzzle, services, deal);
  if (!active.needsWords) return active;
  await puzzle.game.loadWords!(active.play.board);
  return ActiveGame.open(puzzle, services, deal);
}

/** If there is no puzzle to open, throws an error whose message is for the player. */
export async function openGame(options: PageOptions, services: Services): Promise<ActiveGame> {
  const { random } = services.platform;
  const puzzle = await findPuzzle(options, services);
  const { game, mode, day, upcoming, writer } = puzzle;
  if (mode !== 'practice') {
    if (writer?.fault && !upcoming) throw writer.fault;
    return ready(puzzle, services, game.deal(day));
  }
  const deal = practiceDeal(puzzle, random);
  if (deal) return ready(puzzle, services, deal);
  // The player has finished none of the writer's words that practice could deal.
  if (!puzzle.hasOurWords) return openGame({ ...options, mode: '' }, services);
  const standIn = await puzzleFor(options, services, { isStandIn: true });
  return ready(standIn, services, practiceDeal(standIn, random)!);
}
