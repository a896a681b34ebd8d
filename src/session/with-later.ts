// Panels and results are in the extra `later`, since the first letter needs none of their code.
import type { Extras } from '../engine/extras.js';
import type { ActiveGame } from './active-game.js';
import type { SessionStore } from './session-store.js';

/** Runs a job with that extra: at once if it has arrived. Rejects if it cannot be loaded. */
export async function withLater(
  session: SessionStore,
  { services }: ActiveGame,
  job: (later: Extras['later']['session']) => Promise<void> | void,
): Promise<void> {
  const later = services.extras.peek('later') ?? (await services.load('later'));
  session.update({ later });
  await job(later.session);
}
