// Results that wait for the community service. They are stored first, so none is lost or doubled.
import { FORMAT } from '../engine/save.js';
import type { ActiveGame } from './active-game.js';

export const OUTBOX = 'five.outbox.';

/** Everyone has the same puzzle, and it is played on its day. */
export function isStandard({ puzzle: { mode, game, day }, play }: ActiveGame): boolean {
  if (mode !== 'daily' || game.edition) return false;
  return day >= 0 && play.save.when !== 'late';
}

/** Queues a puzzle's first finish for the service at an address, if it is one that counts. */
export function queueResult(active: ActiveGame, to: string): void {
  const { name, lang, day, game } = active.puzzle;
  const { board, save } = active.play;
  const proof = game.proof(board);
  if (!proof || !isStandard(active) || save.attempt > 1) return;
  const result = {
    id: active.services.platform.randomId(),
    game: name,
    lang,
    day,
    score: save.scores[0],
    ...proof,
  };
  const record = JSON.stringify({ v: FORMAT, to, result });
  active.services.store.set(`${OUTBOX}${name}.${lang}.${day}`, record, { author: active });
}
