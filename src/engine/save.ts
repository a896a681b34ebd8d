// One puzzle's stored form. docs/storage.md describes it, and every later release must read it.
import type { Score } from './rulebook.js';

export const FORMAT = 1;

export interface Save {
  deal: string;
  moves: string[];
  draft: string;
  /** One for each finish, the first one first. Never worked out again. */
  scores: Score[];
  attempt: number;
  /** Every move so far was made in hard mode. */
  hard: boolean;
  /** First finished after its day, or before that day had reached the player. */
  when?: 'late' | 'early';
  /** When an unfinished game was last played, in milliseconds since 1970. */
  touched?: number;
}

export const newSave = (deal: string): Save => ({
  deal,
  moves: [],
  draft: '',
  scores: [],
  attempt: 1,
  hard: false,
});

/** Reads a stored JSON object. Gives `foreign` for another release's format, and nothing for a damaged value. */
export function readRecord(text: string | null): Record<string, unknown> | 'foreign' | undefined {
  try {
    const record = JSON.parse(text ?? '{}') as Record<string, unknown>;
    return record.v === undefined ? undefined : record.v === FORMAT ? record : 'foreign';
  } catch {
    return undefined;
  }
}

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** The save in a stored value, if it holds one of this format. */
export function readSave(text: string | null): Save | undefined {
  const record = readRecord(text);
  if (typeof record !== 'object') return undefined;
  const { deal, moves, draft = '', scores = [], attempt = 1, hard, when, touched } = record;
  if (
    typeof deal !== 'string' ||
    typeof moves !== 'string' ||
    typeof draft !== 'string' ||
    !isCount(attempt) ||
    !attempt
  )
    return undefined;
  if (!Array.isArray(scores) || !scores.every((score) => score === null || isCount(score)))
    return undefined;
  return {
    deal,
    moves: moves ? moves.split(' ') : [],
    draft,
    scores,
    attempt,
    hard: hard === true,
    when: when === 'late' || when === 'early' ? when : undefined,
    touched: isCount(touched) ? touched : undefined,
  };
}

/** Leaves out whatever has its usual value, since years of saves must fit in a browser's storage. */
export const writeSave = ({
  deal,
  moves,
  draft,
  scores,
  attempt,
  hard,
  when,
  touched,
}: Save): string =>
  JSON.stringify({
    v: FORMAT,
    deal,
    moves: moves.join(' '),
    draft: draft || undefined,
    scores: scores.length ? scores : undefined,
    attempt: attempt > 1 ? attempt : undefined,
    hard: hard || undefined,
    when,
    touched,
  });
