// Checks that the lines of changes.tsv, played in order, lead to the lists as they are.
import { isoDate } from '../../../src/engine/calendar.js';
import { wordsIn } from '../../../src/games/ladder/seasons.js';
import { scheduleOf } from '../dated.js';
import { launchStartsOf, seasonsOf } from '../ladder/sources.js';
import { DATED_LENGTHS, SCHEDULED_LISTS, type Change, type Sources } from '../lists.js';

const fault = ({ day, list, action, word }: Change, cause: string): string =>
  `changes.tsv: “${isoDate(day)} ${list} ${action} ${word}”: ${cause}.`;

/** The file holds the newest words, so its changes are undone from the last. */
function acceptedFaults(sources: Sources, list: string): string[] {
  const words = new Set(sources.words(`${list}.txt`));
  const changedLater = new Set<string>();
  const faults: string[] = [];
  for (const change of [...sources.changes(list)].reverse()) {
    const { word, action } = change;
    const isAdded = action === 'add';
    if (words.has(word) !== isAdded) {
      const edit = isAdded ? 'add the word to' : 'take the word out of';
      const cause = changedLater.has(word)
        ? 'a later line does the same'
        : `${edit} ${list}.txt too`;
      faults.push(fault(change, cause));
    }
    changedLater.add(word);
    if (isAdded) words.delete(word);
    else words.add(word);
  }
  return faults;
}

/** Plays a list's changes from its launch. Where `rows` are given, each new word must have one. */
function scheduledFaults(
  changes: readonly Change[],
  launch: readonly string[],
  rows?: string[],
): string[] {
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

/** A replacement takes the place of a start in any season, so every start counts as in play. */
function startFaults(sources: Sources): string[] {
  const planned = seasonsOf(sources, 'usual').flatMap(({ starts }) => wordsIn(starts));
  return scheduledFaults(sources.changes('starts'), [...launchStartsOf(sources), ...planned]);
}

export const changeFaults = (sources: Sources): string[] => [
  ...DATED_LENGTHS.flatMap((length) => acceptedFaults(sources, `allowed-${length}`)),
  ...SCHEDULED_LISTS.flatMap((list) => {
    const { launch } = scheduleOf(sources, list);
    return scheduledFaults(sources.changes(list), launch, sources.words(`${list}.tsv`));
  }),
  ...startFaults(sources),
];
