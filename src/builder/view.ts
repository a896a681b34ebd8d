// What the templates draw, worked out from the desk.
import { webAddress } from '../site/site-settings.js';
import { designOf, folderOf, hasTarget, targetOf, type Design } from './design.js';
import type { Desk } from './desk.js';
import type { Sentences } from './en.js';
import { fault, firstFault, notesOf, warning, type Notes } from './notes.js';
import type { Fields } from './puzzle.js';
import { daysAtRisk, nameDays } from '../list-editor/guard.js';
import type { List } from '../lists/model.js';

export interface View {
  desk: Desk;
  strings: Sentences;
  fields: Fields;
  list: List;
  design: Design;
  notes: Notes;
  /** Why there is nothing to copy. */
  blocker?: string;
}

/** The folder that this page is served from, or nothing from a disk. */
export const ownFolder = (): string => webAddress('.', location.href)?.href ?? '';

/** A ladder target with its language, since a word may be refused in one language only. */
export const targetChoice = (fields: Fields): string => `${fields.lang} ${targetOf(fields)}`;

function addOnlineNote(notes: Notes, desk: Desk): void {
  const { online, published, strings } = desk;
  if (!online || notes['words-src']?.kind === 'fault') return;
  if (online.note?.kind === 'fault') {
    notes['words-src'] = online.note;
    return;
  }
  // The file is edited elsewhere, so nothing can be asked before it changes.
  const known = published?.rows.length ? published : undefined;
  const days = nameDays(daysAtRisk(known, online.list), strings.table);
  const changed = days.length ? strings.fileChanges(days.join(', ')) : undefined;
  const texts = [changed, notes['words-src']?.text, online.note?.text].filter(Boolean);
  if (texts.length) notes['words-src'] = warning(texts.join(' '));
}

export function viewOf(desk: Desk): View {
  const { strings, list } = desk;
  const { fields } = desk.puzzle;
  const site = folderOf(fields.address) === ownFolder() ? desk.site : undefined;
  const notes = notesOf({ fields, list, site, strings });
  addOnlineNote(notes, desk);
  const refused = desk.passing.refusedTarget;
  if (hasTarget(fields) && refused?.choice === targetChoice(fields)) {
    notes['own-target'] = fault(refused.text);
  }
  const design = designOf(fields, list);
  return { desk, strings, fields, list, design, notes, blocker: firstFault(notes) };
}
