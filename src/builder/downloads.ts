// Hands files to the writer: a puzzle's list, or their whole site.
import { make } from '../site/dom.js';
import { folderOf } from './design.js';
import type { Sentences } from './en.js';
import { fetchFile } from './fetch-file.js';
import { fault, type Note } from './notes.js';
import { listPath, savedSettings, type Puzzle } from './puzzle.js';
import { readPublished, settingsOfFile } from './read-list.js';
import { hasOwnList, isSound, liveSite, releaseFiles, siteZip, type LiveSite } from './site-zip.js';
import { daysAtRisk, nameDays } from '../list-editor/guard.js';
import type { List } from '../lists/model.js';
import { ask } from '../list-editor/question.js';
import { listWith, toSavedFile } from '../lists/saved-file.js';

function save(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveList({ fields, list }: Puzzle, strings: Sentences): void {
  const name =
    fields.name
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'words';
  save(`${name}.csv`, toSavedFile(list, savedSettings(fields), strings.csvDelimiter), 'text/csv');
}

/** The list that readers have now, if the site has a readable file for this puzzle. */
function liveList({ fields }: Puzzle, live: LiveSite, { table }: Sentences): List | undefined {
  const bytes = live.lists[listPath(fields)];
  const settings = bytes && settingsOfFile(bytes, table);
  if (!settings) return undefined;
  try {
    return listWith(readPublished(bytes, settings.schedule, table).rows, settings, settings.from);
  } catch {
    return undefined;
  }
}

/** The site may have been updated from another browser since these lists were edited here. */
async function mayReplace(puzzles: Puzzle[], live: LiveSite, strings: Sentences): Promise<boolean> {
  for (const puzzle of puzzles) {
    const days = daysAtRisk(liveList(puzzle, live, strings), puzzle.list);
    if (!days.length) continue;
    const title = strings.site.changes(puzzle.fields.name || strings.untitled);
    const items = nameDays(days, strings.table);
    if (!(await ask({ ...strings.table.guard, title, items }))) return false;
  }
  return true;
}

function outcome(lists: Puzzle[], live: LiveSite | undefined, strings: Sentences): Note {
  const faulty = lists.filter((puzzle) => !isSound(puzzle));
  const names = faulty.map(({ fields }) => fields.name || strings.untitled).join(', ');
  const saved = strings.site.saved(lists.length - faulty.length);
  const warnings = [
    names && strings.site.leftOut(names),
    live?.mayHaveMore && strings.site.noIndex,
  ];
  const text = [saved, ...warnings].filter(Boolean).join(' ');
  return { kind: text === saved ? 'fact' : 'warning', text };
}

/** Takes the puzzle on show first. Gives what to tell the writer, or nothing if they backed out. */
export async function saveSite(puzzles: Puzzle[], strings: Sentences): Promise<Note | undefined> {
  if (location.protocol === 'file:') return fault(strings.site.fromDisk);
  const address = folderOf(puzzles[0].fields.address);
  const lists = puzzles.filter(hasOwnList);
  try {
    const release = await releaseFiles(fetchFile, strings);
    const live = address ? await liveSite(address, puzzles, fetchFile, strings) : undefined;
    if (address && !live) {
      const { unreached } = strings.site;
      if (!(await ask({ ...unreached, text: unreached.text(address) }))) return undefined;
    }
    if (live && !(await mayReplace(lists.filter(isSound), live, strings))) return undefined;
    save('five-letters-site.zip', siteZip(release, puzzles, live), 'application/zip');
    return outcome(lists, live, strings);
  } catch (error) {
    return fault((error as Error).message);
  }
}
