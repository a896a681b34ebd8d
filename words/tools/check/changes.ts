// Checks that the lines of changes.tsv, played in order, lead to the lists as they are.
import { isoDate } from '../../../src/engine/calendar.js';
import { DATED_LENGTHS, SCHEDULED_LISTS, type Change, type Sources } from '../lists.js';
import { scheduleOf } from '../pack.js';

const fault = ({ day, list, action, word }: Change, cause: string): string =>
  `changes.tsv: “${isoDate(day)} ${list} ${action} ${word}”: ${cause}.`;

/** The file holds the newest state, so its changes are undone from the last. */
function acceptedFaults(sources: Sources, list: string): string[] {
  const words = new Set(sources.words(`${list}.txt`));
  const later = new Set<string>();
  return sources
    .changes(list)
    .reverse()
    .flatMap((change) => {
      const { word, action } = change;
      const edit =
        action === 'add'
          ? `add the word to ${list}.txt too`
          : `take the word out of ${list}.txt too`;
      const faults =
        words.has(word) === (action === 'add')
          ? []
          : [fault(change, later.has(word) ? 'a later line does the same' : edit)];
      later.add(word);
      if (action === 'add') words.delete(word);
      else words.add(word);
      return faults;
    });
}

/** Plays a list's changes from its launch. Where `rows` are given, each new word must have one. */
function scheduledFaults(changes: Change[], launch: readonly string[], rows?: string[]): string[] {
  const playing = new Set(launch);
  const used = new Set(launch);
  const faults: string[] = [];
  for (const change of changes) {
    const { list, action, word, replacement } = change;
    if (action !== 'add') {
      const advice = rows ? `; a word that leaves keeps its row in ${list}.tsv` : '';
      if (!playing.has(word)) {
        faults.push(fault(change, `“${word}” is not in play on that day${advice}`));
      }
      playing.delete(word);
    }
    if (action !== 'remove') {
      const incoming = replacement ?? word;
      if (used.has(incoming)) {
        faults.push(fault(change, `“${incoming}” has been in that list before`));
      }
      if (rows && !rows.includes(incoming)) {
        faults.push(fault(change, `give “${incoming}” a row in ${list}.tsv too`));
      }
      playing.add(incoming);
      used.add(incoming);
    }
  }
  return faults;
}

export const changeFaults = (sources: Sources): string[] => [
  ...DATED_LENGTHS.flatMap((length) => acceptedFaults(sources, `allowed-${length}`)),
  ...SCHEDULED_LISTS.flatMap((list) =>
    scheduledFaults(
      sources.changes(list),
      scheduleOf(sources, list).launch,
      sources.words(`${list}.tsv`),
    ),
  ),
  ...scheduledFaults(
    sources.changes('starts'),
    sources
      .rows('starts.tsv')
      .filter(([, par]) => par !== '0')
      .map(([word]) => word),
  ),
];
