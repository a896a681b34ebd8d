// What the ladder has to read: its help, and the routes that follow a finished game.
import type { Note, Notes } from '../../engine/view.js';
import type { Board } from './board.js';
import type { Context } from './context.js';
import { ladderOn } from './ladders.js';
import type { Routes } from './routes.js';

/** As between the words of a note's route. A line may break after it, but not before. */
const ROUTE_SEPARATOR = '\u00a0› ';

/** A word in capitals, followed by its gloss if it has one. */
export function glossed({ spelling }: Context, word: string): string {
  const gloss = spelling.gloss(word);
  return gloss ? `${spelling.capitals(word)} (${gloss})` : spelling.capitals(word);
}

export function helpNotes(context: Context): Note[] {
  const { strings, spelling, ladders } = context;
  const { target } = ladders;
  const helpTo = (name: string): string[] => [strings.aim({ target: name }), ...strings.help];
  if (!target) return [{ lines: [...helpTo(strings.theTarget), strings.dailyHelp] }];
  const printed = spelling.capitals(target);
  const approaches = ladders.routesTo(target).approaches();
  const entries = approaches.map((word) => glossed(context, word));
  const lines = approaches.some(spelling.gloss) ? entries : [entries.join(', ')];
  return [{ lines: helpTo(printed) }, { heading: strings.approaches({ target: printed }), lines }];
}

/**
 * The best route. Under it stands the shortest ordinary one, if that is longer, or else any gloss:
 * both together would push the buttons off a small screen.
 */
function routeNote(context: Context, heading: string, routes: Routes, start: string): Note {
  const { strings, spelling } = context;
  const best = routes.best(start) ?? [];
  const ordinary = routes.ordinary(start) ?? [];
  const route = [start, ...best].map(spelling.of);
  if (ordinary.length > best.length) {
    const words = [start, ...ordinary].map(spelling.capitals).join(ROUTE_SEPARATOR);
    return {
      heading,
      route,
      lines: [strings.ordinaryRoute({ moves: ordinary.length, route: words })],
    };
  }
  const glosses = best.filter(spelling.gloss).map((word) => glossed(context, word));
  return { heading, route, lines: glosses };
}

function verdicts({ strings, spelling }: Context, board: Board, routes: Routes): string[] {
  return board.steps.map(({ from, word }) => {
    const move = { from: spelling.capitals(from), word: spelling.capitals(word) };
    return strings.verdicts[routes.verdictOn(from, word)](move);
  });
}

export function* resultNotes(context: Context, board: Board, yesterday?: number): Notes {
  const { strings, ladders, laddersOn } = context;
  const routes = ladders.routesTo(board.target);
  yield routeNote(context, strings.bestRoute, routes, board.start);
  const lines = verdicts(context, board, routes);
  if (lines.length) yield { heading: strings.yourMoves, lines };
  if (yesterday === undefined) return;
  yield;
  const before = laddersOn(yesterday);
  const { start, target } = ladderOn(before, yesterday);
  yield routeNote(context, strings.yesterday, before.routesTo(target), start);
}
