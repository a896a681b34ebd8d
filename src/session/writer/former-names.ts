// Finds the saves that a list with no `list-id` left under another first word or address.
import { readSave, readSaveKey } from '../../engine/save.js';
import type { Store } from '../../platform/store.js';
import type { Filing } from '../history.js';
import { currentName, seriesName, type SeriesKind } from './filing.js';
import type { WritersList } from './list.js';

/** One word in the same place can be chance. Two signs are the same list. */
const SIGNS_NEEDED = 2;

function answerAt({ issues, schedule, issueOn }: WritersList, slot?: number): string | undefined {
  if (slot === undefined) return undefined;
  const issue = schedule === 'daily' ? issueOn(slot) : issues.find(({ number }) => number === slot);
  return issue?.answer;
}

export function formerNames(
  store: Store,
  filing: Filing,
  kind: SeriesKind,
  list: WritersList,
  firstWord: string,
): string[] {
  const signs = new Map<string, number>();
  for (const stored of store.keys(filing.prefix)) {
    const key = readSaveKey(stored);
    const name = currentName(key?.series ?? '');
    const save = name.startsWith(`${kind}-`) && readSave(store.get(stored));
    if (!key || !save) continue;
    const isInItsPlace = save.deal === answerAt(list, filing.slotOf!(key, save));
    const wasFirstWord = save.deal !== firstWord && name === seriesName(kind, save.deal);
    // Version 1 knew every such list by its first word.
    const isFromVersion1 = !key.hasWord && name === seriesName(kind, firstWord);
    const found = isFromVersion1 ? SIGNS_NEEDED : Number(isInItsPlace || wasFirstWord);
    signs.set(name, (signs.get(name) ?? 0) + found);
  }
  return [...signs].filter(([, count]) => count >= SIGNS_NEEDED).map(([name]) => name);
}
