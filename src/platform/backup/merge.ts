// Joins two saves of one puzzle, so that restoring twice, or from two devices, loses nothing.
import type { Score } from '../../engine/rulebook.js';
import { finishesOf, firstAndBestOf, type Finish, type Save } from '../../engine/save.js';

const isUnderWay = ({ attempt, scores }: Save): boolean => attempt > scores.length;

/** What decides between two saves, the weightiest first. More is better. */
function merits(save: Save, forPoints: boolean): number[] {
  const [first] = save.scores;
  const isFinished = first !== undefined;
  const isWon = typeof first === 'number';
  const isOnTime = isFinished && save.when !== 'late';
  const score = (first ?? 0) * (forPoints ? 1 : -1);
  const progress = isUnderWay(save) ? save.moves.length : 0;
  return [isFinished, isWon, isOnTime, score, save.scores.length, progress].map(Number);
}

/** Whether a restored save should take the place of the device's own. */
export function isAhead(restored: Save, own: Save, forPoints: boolean): boolean {
  const toBeat = merits(own, forPoints);
  const leads = merits(restored, forPoints).map((merit, index) => merit - toBeat[index]);
  return (leads.find(Boolean) ?? 0) > 0;
}

/** Whether both saves are finished, with different first results. */
export function disagree(own: Save, restored: Save): boolean {
  if (!own.scores.length || !restored.scores.length) return false;
  return own.scores[0] !== restored.scores[0];
}

/** The scores that `other` has more often than `kept`. */
function scoresBeyond(kept: Save, other: Save): Score[] {
  const unmatched = [...kept.scores];
  const more: Score[] = [];
  for (const score of other.scores) {
    const found = unmatched.indexOf(score);
    if (found >= 0) unmatched.splice(found, 1);
    else more.push(score);
  }
  return more;
}

/** The earlier grids of `kept`, with the first and the best of `other` where it lacks them. */
function gridsOfBoth(kept: Save, other: Save): Finish[] | undefined {
  const own = finishesOf(kept);
  const lacksFirst = !own.some(({ attempt }) => attempt === 1);
  const scoreToBeat = Math.max(...own.map(({ score }) => score));
  const gained: Finish[] = [];
  for (const finish of finishesOf(other)) {
    const isSameFirst = finish.attempt === 1 && finish.score === kept.scores[0];
    if (lacksFirst && isSameFirst) gained.push(finish);
    // On this device it counts as a replay, whatever it was on the other.
    else if (finish.score > scoreToBeat)
      gained.push({ ...finish, attempt: Math.max(2, finish.attempt) });
  }
  return gained.length ? firstAndBestOf([...(kept.earlier ?? []), ...gained]) : kept.earlier;
}

/**
 * The board and the first score come from the better save, and from `own` in a tie.
 * In a game that is played `forPoints`, the best grid of either is kept too.
 */
export function mergeSaves(own: Save, restored: Save, forPoints = false): Save {
  const [kept, other] = isAhead(restored, own, forPoints) ? [restored, own] : [own, restored];
  const more = scoresBeyond(kept, other);
  // A replay under way must still count when it ends.
  const attempt = kept.attempt + (isUnderWay(kept) ? more.length : 0);
  const merged = { ...kept, scores: [...kept.scores, ...more], attempt };
  const earlier = forPoints ? gridsOfBoth(kept, other) : undefined;
  return earlier ? { ...merged, earlier } : merged;
}
