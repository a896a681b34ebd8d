// Which writers' lists the database holds. Anyone can invent a list-id, so there is a bound, and it
// must not shut out a real list. Every list is therefore counted at once. It is kept for good from
// its second result, and until then is among the new lists, of which only the latest are held.
import type { Bindings, Statement } from './bindings.js';
import { Fault, quote } from './fault.js';
import type { Result } from './result.js';
import { IS_UNCOUNTED, keyOf } from './store.js';

const USUAL_MAX_LISTS = 10_000;
/** A service's first lists are kept from their first result. */
const KEPT_AT_ONCE = 100;
const MOST_NEW_LISTS = 500;

// ?1 is the series. No kept list is deleted, so their last place is their number.
const IS_KEPT = 'EXISTS (SELECT 1 FROM kept_lists WHERE series = ?1)';
const KEPT = '(SELECT ifnull(max(place), 0) FROM kept_lists)';
const PLACE = '(SELECT place FROM new_lists WHERE series = ?1)';
const LAST_PLACE = '(SELECT max(place) FROM new_lists)';

/** ?2 is the result's id. There is room for ?3 lists at a first result, and for ?4 at a later. */
const KEEP = `
  INSERT OR IGNORE INTO kept_lists (series) SELECT ?1
  WHERE ${KEPT} < iif(${PLACE} IS NULL, ?3, ?4) AND ${IS_UNCOUNTED}`;
const LEAVE_NEW_LISTS = `DELETE FROM new_lists WHERE series = ?1 AND ${IS_KEPT}`;
/** If no more can be kept, a list that is still played takes the last place again. */
const JOIN_NEW_LISTS = `
  REPLACE INTO new_lists (series) SELECT ?1
  WHERE NOT ${IS_KEPT} AND ifnull(${PLACE} < ${LAST_PLACE} - ${MOST_NEW_LISTS / 2}, true)`;
const SURPLUS = `SELECT series FROM new_lists WHERE place <= ${LAST_PLACE} - ${MOST_NEW_LISTS}`;
const DELETE_SURPLUS = ['puzzles', 'subtotals', 'new_lists'].map(
  (table) => `DELETE FROM ${table} WHERE series IN (${SURPLUS})`,
);

/** How many lists may be kept already if this one is to be, at its first result and later. */
export function roomFor(list: string, settings: Omit<Bindings, 'DB'>): [number, number] {
  const { LISTS = [], MAX_LISTS = USUAL_MAX_LISTS } = settings;
  if (!Array.isArray(LISTS)) {
    throw new Error(`LISTS must be an array of list-ids, but is ${quote(LISTS)}.`);
  }
  if (!/^\d+$/.test(`${MAX_LISTS}`)) {
    throw new Error(`MAX_LISTS must be a whole number, but is ${quote(MAX_LISTS)}.`);
  }
  if (LISTS.includes(list)) return [Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  return [Math.min(KEPT_AT_ONCE, Number(MAX_LISTS)), Number(MAX_LISTS)];
}

/** What must be written before a result is counted. A kept list needs nothing. */
export async function makeRoomFor(result: Result, bindings: Bindings): Promise<Statement[]> {
  const { DB } = bindings;
  const { id, list } = result;
  if (list === undefined) return [];
  const series = keyOf(result);
  const [kept] = await DB.batch([DB.prepare(`SELECT 1 WHERE ${IS_KEPT}`).bind(series)]);
  if (kept.results.length) return [];

  const room = roomFor(list, bindings);
  if (room.includes(0)) {
    const remedy = 'Its owner can name it in the LISTS setting, or raise MAX_LISTS from 0.';
    throw new Fault(409, `The service takes no new list, such as ${quote(list)}. ${remedy}`);
  }
  return [
    DB.prepare(KEEP).bind(series, id, ...room),
    DB.prepare(LEAVE_NEW_LISTS).bind(series),
    DB.prepare(JOIN_NEW_LISTS).bind(series),
    ...DELETE_SURPLUS.map((sql) => DB.prepare(sql)),
  ];
}
