// Which saves belong to a list, and to which of its issues. Links to one series may hold different
// rows, and a list with no `list-id` may have changed its first word or its address.
import { readSave, readSaveKey, type Save, type SaveKey } from '../../engine/save.js';
import { WEEK } from '../../lists/schedule.js';
import type { Store } from '../../platform/store.js';
import type { Filing } from '../history.js';
import { currentName, filingOf, isByDate, seriesName } from './series.js';
import type { SeriesKind, WritersList } from './series.js';

interface Stored {
  key: SaveKey;
  save: Save;
}

export interface Identity {
  game: string;
  kind: SeriesKind;
  /** The name of its own series. */
  series: string;
  /** For a list with no `list-id`. */
  firstWord?: string;
}

/** One word in the same place can be chance. Two such signs are the same list. */
const SIGNS_NEEDED = 2;

/** The saves of every series of one kind. */
function savesOfKind(store: Store, { game, kind }: Identity): Stored[] {
  return store.keys(`five.${game}.`).flatMap((name) => {
    const key = readSaveKey(name);
    const save = key && currentName(key.series).startsWith(`${kind}-`) && readSave(store.get(name));
    return save ? [{ key, save }] : [];
  });
}

/** The day on which a save's issue opened, if it had a date. */
const dayOf = ({ key, save }: Stored): number | undefined =>
  isByDate(key.series) ? key.slot : save.opened;

function answerAt({ issues, schedule, issueOn }: WritersList, slot?: number): string | undefined {
  if (slot === undefined) return undefined;
  const issue = schedule === 'daily' ? issueOn(slot) : issues.find(({ number }) => number === slot);
  return issue?.answer;
}

/**
 * The number that a save has in a list. That is its own, unless its date shows that it came from a
 * link which numbered its rows from 1. `days` are the dates of the series' saves.
 */
function numberIn(list: WritersList, stored: Stored, days: number[]): number | undefined {
  const { key, save } = stored;
  const own = isByDate(key.series) ? save.issue : key.slot;
  const day = dayOf(stored);
  const first = list.issues.find((issue) => issue.day !== undefined);
  const last = list.issues.findLast((issue) => issue.day !== undefined);
  if (day === undefined || !first || !last || answerAt(list, own) === save.deal) return own;
  if (day >= first.day! && day <= last.day!) {
    const current = list.issueOn(day)!;
    return isByDate(key.series) || current.answer === save.deal ? current.number : own;
  }

  const [end, step] = day < first.day! ? [first, -1] : [last, 1];
  if (own !== undefined && step * (own - end.number) > 0) return own;
  const isOnTheWay = (other: number): boolean =>
    step * (other - end.day!) > 0 && step * (day - other) >= 0;
  const weeks = Math.round(Math.abs(day - end.day!) / WEEK);
  const distance = list.schedule === 'weekly' ? weeks : new Set(days.filter(isOnTheWay)).size;
  return end.number + step * distance;
}

/** The series that a list with no `list-id` was known as before. */
function formerNames(saves: Stored[], list: WritersList, { kind, firstWord }: Identity): string[] {
  if (firstWord === undefined) return [];
  const signs = new Map<string, number>();
  for (const stored of saves) {
    const { key, save } = stored;
    const name = currentName(key.series);
    const isInItsPlace = save.deal === answerAt(list, numberIn(list, stored, []));
    const wasFirstWord = name === seriesName(kind, save.deal);
    // Version 1 knew every such list by its first word.
    const isFromVersion1 = !key.hasWord && name === seriesName(kind, firstWord);
    const found = isFromVersion1 ? SIGNS_NEEDED : Number(isInItsPlace || wasFirstWord);
    signs.set(name, (signs.get(name) ?? 0) + found);
  }
  return [...signs].filter(([, count]) => count >= SIGNS_NEEDED).map(([name]) => name);
}

export function filingOfList(store: Store, list: WritersList, identity: Identity): Filing {
  const saves = savesOfKind(store, identity);
  const filing = filingOf(identity.game, [identity.series, ...formerNames(saves, list, identity)]);
  const days = saves.flatMap((stored) => (filing.holds(stored.key) ? (dayOf(stored) ?? []) : []));
  return { ...filing, slotOf: (key, save) => numberIn(list, { key, save }, days) };
}
