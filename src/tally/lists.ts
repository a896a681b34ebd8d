// How many publishers' lists the service holds. Anyone can invent a list-id, so there is a bound.
import type { Bindings } from './bindings.js';
import { Fault, quote } from './fault.js';

const USUAL_MAX_LISTS = 100;

/** A list that the database does not hold yet is taken only while it holds fewer than this many. */
export function boundFor(list: string, bindings: Pick<Bindings, 'LISTS' | 'MAX_LISTS'>): number {
  const { LISTS = [], MAX_LISTS = USUAL_MAX_LISTS } = bindings;
  if (!Array.isArray(LISTS)) {
    throw new Error(`LISTS must be an array of list-ids, but is ${quote(LISTS)}.`);
  }
  if (!/^\d+$/.test(`${MAX_LISTS}`)) {
    throw new Error(`MAX_LISTS must be a whole number, but is ${quote(MAX_LISTS)}.`);
  }
  return LISTS.includes(list) ? Number.MAX_SAFE_INTEGER : Number(MAX_LISTS);
}

export const noRoomFor = (list: string, bound: number): Fault =>
  new Fault(
    409,
    `The list ${quote(list)} is new, and the service holds its limit of ${bound} lists. ` +
      'Its owner can name this list in the LISTS setting, or raise MAX_LISTS.',
  );
