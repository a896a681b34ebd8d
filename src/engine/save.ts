// One puzzle's stored form. docs/storage.md describes it, and every later release must read it.
import type { Score } from './rulebook.js';

export const FORMAT = 1;

/** One finished attempt at a game that is played for points. */
export interface Finish {
  attempt: number;
  moves: string[];
  score: number;
}

export interface Save {
  deal: string;
  moves: string[];
  draft: string;
  /** One for each finish, the first one first. Never worked out again. */
  scores: Score[];
  attempt: number;
  /** The optional rules that every move so far has kept to. Each is stored as a field that is true. */
  rules: string[];
  /** First finished after its day, or before that day had reached the player. */
  when?: 'late' | 'early';
  /** When an unfinished game was last played, in milliseconds since 1970. */
  touched?: number;
  /** The first and the best of the attempts that a replay has taken off the board. */
  earlier?: Finish[];
  /** Its number in a writer's series. */
  issue?: number;
  /** The day on which that issue opened, if a list gave it one. */
  opened?: number;
  /** The player asked for the writer's clue. */
  clued?: true;
}

export const newSave = (deal: string): Save => ({
  deal,
  moves: [],
  draft: '',
  scores: [],
  attempt: 1,
  rules: [],
});

/** Its first attempt has been begun in time, and is not finished. */
export const isBegunOnTime = (save?: Save): save is Save =>
  !!save && !save.scores.length && save.when !== 'late';

/** Game, language, perhaps a series, the day or the number, and for a writer's word its hash. */
const SAVE_KEY = /^five\.[a-z]+\.[a-z]{2,3}\.(?:([a-z][\da-z-]*)\.)?(-?\d{1,6})(\.[\da-z]{1,7})?$/;

export interface SaveKey {
  /** Empty for a game's ordinary puzzles. */
  series: string;
  slot: number;
  hasWord: boolean;
}

/**
 * The parts of a storage key that names a puzzle which counts. A day before 2026 comes from a wrong
 * clock, unless it is the date of a writer's issue.
 */
export function readSaveKey(key: string): SaveKey | undefined {
  const [, series = '', slot, word] = SAVE_KEY.exec(key) ?? [];
  if (!slot || (slot.startsWith('-') && !series.startsWith('issues-'))) return undefined;
  return { series, slot: Number(slot), hasWord: !!word };
}

export const isSaveKey = (key: string): boolean => !!readSaveKey(key);

type StoredRecord = Record<string, unknown>;

/** Reads a stored object. Gives `foreign` for another release's format, and nothing if damaged. */
export function readRecord(text: string | null): StoredRecord | 'foreign' | undefined {
  try {
    const record = JSON.parse(text ?? '{}') as StoredRecord;
    if (record.v === undefined) return undefined;
    return record.v === FORMAT ? record : 'foreign';
  } catch {
    return undefined;
  }
}

/** The stored fields that are no optional rule. */
const FIELDS = 'v deal moves draft scores attempt when touched earlier issue opened clued'.split(
  ' ',
);

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

const isScore = (value: unknown): value is Score => value === null || isCount(value);

const readMoves = (text: string): string[] => (text ? text.split(' ') : []);

/** A damaged entry is left out, and costs nothing else. */
function readFinishes(entries: unknown[]): Finish[] {
  return entries.flatMap((entry) => {
    const { attempt, moves, score } = (entry ?? {}) as StoredRecord;
    const isSound = isCount(attempt) && isCount(score) && typeof moves === 'string';
    return isSound ? [{ attempt, moves: readMoves(moves), score }] : [];
  });
}

/** The save in a stored value, if it holds one of this format. */
export function readSave(text: string | null): Save | undefined {
  const record = readRecord(text);
  if (typeof record !== 'object') return undefined;
  const { deal, moves, draft = '', scores = [], attempt = 1, when, touched } = record;
  if (typeof deal !== 'string' || typeof moves !== 'string') return undefined;
  if (typeof draft !== 'string' || !isCount(attempt) || attempt < 1) return undefined;
  if (!Array.isArray(scores) || !scores.every(isScore)) return undefined;
  const save: Save = {
    deal,
    moves: readMoves(moves),
    draft,
    scores,
    attempt,
    rules: Object.keys(record).filter((name) => record[name] === true && !FIELDS.includes(name)),
    when: when === 'late' || when === 'early' ? when : undefined,
    touched: isCount(touched) ? touched : undefined,
  };
  if (Array.isArray(record.earlier)) save.earlier = readFinishes(record.earlier);
  if (isCount(record.issue)) save.issue = record.issue;
  if (Number.isSafeInteger(record.opened)) save.opened = record.opened as number;
  if (record.clued === true) save.clued = true;
  return save;
}

/** Leaves out whatever has its usual value, since years of saves must fit in the storage. */
export function writeSave(save: Save): string {
  const earlier = save.earlier?.map((finish) => ({ ...finish, moves: finish.moves.join(' ') }));
  return JSON.stringify({
    v: FORMAT,
    deal: save.deal,
    moves: save.moves.join(' '),
    draft: save.draft || undefined,
    scores: save.scores.length ? save.scores : undefined,
    attempt: save.attempt > 1 ? save.attempt : undefined,
    ...Object.fromEntries(save.rules.map((name) => [name, true])),
    when: save.when,
    touched: save.touched,
    earlier: earlier?.length ? earlier : undefined,
    issue: save.issue,
    opened: save.opened,
    clued: save.clued,
  });
}

/** Every finished attempt whose moves a save still has, the one on the board last. */
export function finishesOf({ earlier = [], attempt, moves, scores }: Save): Finish[] {
  const score = scores[attempt - 1];
  return typeof score === 'number' ? [...earlier, { attempt, moves, score }] : earlier;
}

/** The first attempt and the best one. Where they are one and the same, it is given once. */
export function firstAndBestOf(finishes: Finish[]): Finish[] {
  const first = finishes.find(({ attempt }) => attempt === 1);
  const [best] = [...finishes].sort((a, b) => b.score - a.score);
  if (!first) return best ? [best] : [];
  return best.score > first.score ? [first, best] : [first];
}
