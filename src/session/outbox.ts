// Results that wait to be sent to the community service. They are stored first, so that none is lost or sent as two.
import { FORMAT } from '../engine/save.js';
import type { ActiveGame } from './active-game.js';

export const OUTBOX = 'five.outbox.';

/** A random UUID. `crypto.randomUUID` is missing on plain http. */
const uuid = (): string =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16),
  );

/** Everyone has the same puzzle, and it is played on its day. */
export const isStandard = ({ puzzle: { mode, game, day }, play }: ActiveGame): boolean =>
  mode === 'daily' && !game.edition && day >= 0 && play.save.when !== 'late';

/** Queues a puzzle's first finish for the service at an address, if it is one that counts. */
export function queueResult(sitting: ActiveGame, to: string): void {
  const { name, lang, day, game } = sitting.puzzle;
  const { board, save } = sitting.play;
  const proof = game.proof(board);
  if (!proof || !isStandard(sitting) || save.attempt > 1) return;
  const result = { id: uuid(), game: name, lang, day, score: save.scores[0], ...proof };
  sitting.store.set(`${OUTBOX}${name}.${lang}.${day}`, JSON.stringify({ v: FORMAT, to, result }));
}
