// Reads a list together with its lines in changes.tsv, so that it can be had as on any day.
import { DAILY, type Rhythm } from '../../src/engine/calendar.js';
import type { Lexicon } from '../../src/engine/lexicon.js';
import { hash } from '../../src/engine/random.js';
import type { Amendment, Schedule } from '../../src/engine/schedule.js';
import { packLexicon } from './encode.js';
import { RARE_LISTS, type Change, type Sources } from './lists.js';

export function lexiconOf(sources: Sources, length: number): Lexicon {
  const changes = sources.changes(`allowed-${length}`);
  return packLexicon(
    sources.words(`allowed-${length}.txt`),
    changes.map(({ day, word, action }) => [day, word, action === 'add']),
  );
}

/** The words of one date are added, or removed, together. */
function amendmentsOf(changes: readonly Change[], rhythm: Rhythm): Amendment[] {
  const amendments: Amendment[] = [];
  const batches = new Map<string, string[]>();
  for (const { day, action, word, replacement } of changes) {
    const turn = rhythm.turn(day - 1) + 1;
    const key = `${turn} ${action}`;
    if (replacement) {
      amendments.push({ turn, replace: word, with: replacement });
      // A later line may be about the replacement, so it must not join an earlier batch.
      batches.clear();
    } else if (batches.has(key)) {
      batches.get(key)!.push(word);
    } else {
      const words = [word];
      batches.set(key, words);
      amendments.push(action === 'add' ? { turn, add: words } : { turn, remove: words });
    }
  }
  return amendments;
}

/** A list's file holds every word it has had. Those that no change brought in are the launch. */
export function scheduleOf(sources: Sources, list: string, rhythm: Rhythm = DAILY): Schedule {
  const changes = sources.changes(list);
  const arrivals = changes.filter(({ action }) => action !== 'remove');
  const later = new Set(arrivals.map(({ word, replacement }) => replacement ?? word));
  return {
    launch: sources.words(`${list}.tsv`).filter((word) => !later.has(word)),
    seed: RARE_LISTS.includes(list) ? RARE_LISTS.indexOf(list) : hash(`${sources.lang} ${list}`),
    amendments: amendmentsOf(changes, rhythm),
  };
}
