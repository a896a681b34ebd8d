// Joins two saves of the same puzzle, so that restoring twice, or from two devices, loses and doubles nothing.
import type { Save } from '../../engine/save.js';

/** Finished on time, then finished late, then unfinished. */
const standing = ({ scores, when }: Save): number =>
  scores.length ? (when === 'late' ? 1 : 2) : 0;

/** The moves of a game, or of a replay, that is still under way. */
const progress = ({ attempt, scores, moves }: Save): number =>
  attempt > scores.length ? moves.length : 0;

function isAhead(save: Save, other: Save): boolean {
  if (standing(save) !== standing(other)) return standing(save) > standing(other);
  return (
    save.scores[0] === other.scores[0] &&
    (save.scores.length - other.scores.length || progress(save) - progress(other)) > 0
  );
}

/** The board and the first score come from the save that is further on, and from `own` in a tie. */
export function mergeSaves(own: Save, restored: Save): Save {
  const [kept, other] = isAhead(restored, own) ? [restored, own] : [own, restored];
  const unmatched = [...kept.scores];
  const more = other.scores.filter((score) => {
    const found = unmatched.indexOf(score);
    if (found >= 0) unmatched.splice(found, 1);
    return found < 0;
  });
  // A replay under way must still count when it ends.
  const isReplaying = kept.attempt > kept.scores.length;
  return {
    ...kept,
    scores: [...kept.scores, ...more],
    attempt: kept.attempt + (isReplaying ? more.length : 0),
  };
}
