// Results that wait for the community service. They are stored first, so none is lost or doubled.
import { openDays, RETRY_DAYS } from '../engine/open-days.js';
import { hash } from '../engine/random.js';
import type { Score } from '../engine/rulebook.js';
import { FORMAT, readRecord } from '../engine/save.js';
import type { Store } from '../platform/store.js';
import type { ActiveGame } from './active-game.js';
import type { PageOptions } from './options.js';

export const OUTBOX = 'five.outbox.';
export const COUNTED = 'five.counted.';

/** A puzzle as the service knows it: by its day or, in a list, by its issue. */
export interface Subject {
  game: string;
  lang: string;
  list?: string;
  day?: number;
  issue?: number;
}

/** A record in the outbox. */
export interface Waiting {
  /** The service's address. */
  to?: string;
  /** Where version 1 stored the address for a list. */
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
  /** The puzzle was finished again after an erased history or a corrected word. */
  isReplayed?: boolean;
  /** It is deleted when this day closes. An issue never closes. */
  lastDay?: number;
}

export function recordAt<Fields>(store: Store, key: string): Fields | undefined {
  const record = readRecord(store.get(key));
  return typeof record === 'object' ? (record as Fields) : undefined;
}

export function keep(store: Store, key: string, record: Mark | Waiting): void {
  store.set(key, JSON.stringify({ v: FORMAT, ...record }));
}

/** What follows OUTBOX or COUNTED in a key. A list is one puzzle in every language. */
export function nameOf({ game, lang, list, day, issue }: Subject): string {
  const series = list ? `list-${hash(list).toString(36)}` : `${game}.${lang}`;
  return issue ? `${series}.issue-${issue}` : `${series}.${day}`;
}

/** The puzzle, if it is everyone's or its writer counts it. A day must be on time, too. */
export function subjectOf(active: ActiveGame, page: PageOptions): Subject | undefined {
  const { puzzle, play, services } = active;
  const { name: game, lang, day, issue, writer } = puzzle;
  if (!active.isCounted || puzzle.game.edition) return undefined;
  // A list's default id is one of its answers, so only an id that the page gives is ever sent.
  if (writer && !(page.count && page.listId)) return undefined;
  const series = writer ? { game, lang, list: page.listId } : { game, lang };
  const byDay = { ...series, day };
  if (issue === undefined) {
    const isOnTime = active.isDated && puzzle.mode === 'daily' && play.save.when !== 'late';
    return isOnTime && day >= 0 ? byDay : undefined;
  }
  // Version 1 counted an issue under its day, and its mark outlasts that day as no other does.
  const dayMark = active.isDated && recordAt<Mark>(services.store, COUNTED + nameOf(byDay));
  return dayMark && dayMark.lastDay! > day ? byDay : { ...series, issue };
}

export const markFor = ({ play }: ActiveGame, { day }: Subject): Mark => ({
  score: play.save.scores[0],
  lastDay: day,
});

export function forgetClosedMarks(store: Store, now: number): void {
  for (const key of store.keys(COUNTED)) {
    const { lastDay = Infinity } = recordAt<Mark>(store, key) ?? {};
    if (lastDay < openDays(now).first) store.write(key, null);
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

  const mark = markFor(active, subject);
  const proof = puzzle.game.proof(play.board);
  if (!address || !proof) return keep(store, COUNTED + name, { ...mark, countedBy: false });
  keep(store, COUNTED + name, mark);

  const result = { id: platform.randomId(), ...subject, score: mark.score, ...proof };
  const lastDay = subject.list ? puzzle.today() + RETRY_DAYS : undefined;
  keep(store, OUTBOX + name, { to: address, lastDay, result });
}
