// Checks that the lines of changes.tsv, played in order, lead to the lists as they are.
import { isoDate } from '../../../src/engine/calendar.js';
import { ANSWER_LISTS, DATED_LENGTHS, type Change, type Sources } from '../lists.js';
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

/** Plays additions and replacements from the launch. `rows` are the words that the list's file has, if it must have them all. */
function scheduledFaults(changes: Change[], launch: readonly string[], rows?: string[]): string[] {
  const playing = new Set(launch);
  const used = new Set(launch);
  return changes.flatMap((change) => {
    const { list, word, replacement } = change;
    const incoming = replacement ?? word;
    const advice = rows ? `; a replaced answer keeps its row in ${list}.tsv` : '';
    const causes = [
      replacement && !playing.delete(word) && `“${word}” is not in play on that day${advice}`,
      used.has(incoming) && `“${incoming}” has been in that list before`,
      rows && !rows.includes(incoming) && `give “${incoming}” a row in ${list}.tsv too`,
    ];
    playing.add(incoming);
    used.add(incoming);
    return causes.flatMap((cause) => (cause ? fault(change, cause) : []));
  });
}

export const changeFaults = (sources: Sources): string[] => [
  ...DATED_LENGTHS.flatMap((length) => acceptedFaults(sources, `allowed-${length}`)),
  ...ANSWER_LISTS.flatMap((list) =>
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
