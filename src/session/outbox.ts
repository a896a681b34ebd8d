// Results that wait for the community service. They are stored first, so none is lost or doubled.
import { LIST_DAYS, openDays, RETRY_DAYS } from '../engine/open-days.js';
import { hash } from '../engine/random.js';
import type { Score } from '../engine/rulebook.js';
import { FORMAT, readRecord } from '../engine/save.js';
import type { Store } from '../platform/store.js';
import type { ActiveGame } from './active-game.js';
import type { PageOptions } from './options.js';

export const OUTBOX = 'five.outbox.';
export const COUNTED = 'five.counted.';

/** A puzzle as the service knows it. */
export interface Subject {
  game: string;
  lang: string;
  day: number;
  list?: string;
}

/** A record in the outbox. */
export interface Waiting {
  /** The service's address, for an ordinary game. */
  to?: string;
  /** The same for a list. Older widgets ignore it: they would post it to an old service too. */
  listTo?: string;
  /** It is dropped when this day closes. By default, the puzzle's day. */
  lastDay?: number;
  result: Subject & { id: string; score: Score };
}

/** Says that this device has had its first finish of a puzzle. It outlives an erased history. */
export interface Mark {
  score: Score;
  /** The address of the service that counted it, or false if none will. Absent while unknown. */
  countedBy?: string | false;
  /** The puzzle was finished again after the history had been erased. */
  isReplayed?: boolean;
  /** It is deleted when this day closes. */
  lastDay: number;
}

export function recordAt<Fields>(store: Store, key: string): Fields | undefined {
  const record = readRecord(store.get(key));
  return typeof record === 'object' ? (record as Fields) : undefined;
}

export function keep(store: Store, key: string, record: Mark | Waiting): void {
  store.set(key, JSON.stringify({ v: FORMAT, ...record }));
}

/** The puzzle, if it is on time and is either everyone's or a list that its writer counts. */
export function subjectOf(active: ActiveGame, page: PageOptions): Subject | undefined {
  const { puzzle, play, isDated } = active;
  const { name: game, lang, day, mode } = puzzle;
  const { writer } = puzzle;
  const isOnTime = mode === 'daily' && play.save.when !== 'late';
  if (!isDated || !isOnTime || day < 0) return undefined;
  if (puzzle.game.edition) return undefined;
  if (!writer) return { game, lang, day };
  // A list's default id is one of its answers, so only an id that the page gives is ever sent.
  if (!page.count || !page.listId) return undefined;
  return { game, lang, day, list: page.listId };
}

/** What follows OUTBOX or COUNTED in a key. A list is one puzzle in every language. */
export const nameOf = ({ game, lang, day, list }: Subject): string =>
  list ? `list-${hash(list).toString(36)}.${day}` : `${game}.${lang}.${day}`;

/** A late issue can be on time again once its writer adds the next one, so its mark stays long. */
export const markFor = ({ puzzle, play }: ActiveGame): Mark => ({
  score: play.save.scores[0],
  lastDay: puzzle.issue === undefined ? puzzle.day : puzzle.day + LIST_DAYS,
});

export function forgetClosedMarks(store: Store, now: number): void {
  for (const key of store.keys(COUNTED)) {
    const mark = recordAt<Mark>(store, key);
    if (mark && mark.lastDay < openDays(now).first) store.write(key, null);
  }
}

/** Notes a finish and, if it is the device's first, queues it for an address, if there is one. */
export function queueResult(active: ActiveGame, subject: Subject, address?: string): void {
  const { puzzle, play, services } = active;
  const { store, platform } = services;
  if (play.save.attempt > 1) return;
  forgetClosedMarks(store, platform.clock.now());
  const name = nameOf(subject);
  const earlier = recordAt<Mark>(store, COUNTED + name);
  if (earlier) return keep(store, COUNTED + name, { ...earlier, isReplayed: true });

  const mark = markFor(active);
  const proof = puzzle.game.proof(play.board);
  if (!address || !proof) return keep(store, COUNTED + name, { ...mark, countedBy: false });
  keep(store, COUNTED + name, mark);

  const result = { id: platform.randomId(), ...subject, score: mark.score, ...proof };
  if (!subject.list) return keep(store, OUTBOX + name, { to: address, result });
  const today = puzzle.today();
  const lastDay = Math.min(Math.max(active.closesOn - 1, today), today + RETRY_DAYS);
  keep(store, OUTBOX + name, { listTo: address, lastDay, result });
}
