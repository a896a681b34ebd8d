// What the writer should know about each field.
import { MANIFESTS } from '../games/catalogue.js';
import { MAX_BYTES, MAX_WORDS } from '../lists/read.js';
import { isWebLink } from '../lists/word.js';
import { isAmong, type SiteSettings } from '../site/site-settings.js';
import { paletteOf, weaknessesOf } from './colours.js';
import { folderOf, gameOf, hasTarget, sourceAddress, targetOf } from './design.js';
import type { Sentences } from './en.js';
import { formsOf, isInPage, platformOf } from './platforms.js';
import { hasList, savedSettings, sourceOf, type FieldName, type Fields } from './puzzle.js';
import { countFaults } from '../list-editor/faults.js';
import { filledRows, type List } from '../lists/model.js';
import { toSavedFile } from '../lists/saved-file.js';

/** A fault stops the snippets; a warning or a fact does not. */
export interface Note {
  kind: 'fault' | 'warning' | 'fact';
  text: string;
}

export type Notes = Partial<Record<FieldName | 'words', Note>>;

export const fault = (text: string): Note => ({ kind: 'fault', text });
export const warning = (text: string): Note => ({ kind: 'warning', text });

interface Context {
  fields: Fields;
  list: List;
  /** The site.json of the writer's copy, where it is known. */
  site?: SiteSettings;
  strings: Sentences;
}

function addressNote({ fields, strings }: Context): Note | undefined {
  if (platformOf(fields) === 'wordpress') return undefined;
  const address = folderOf(fields.address);
  if (!address) return fault(strings.badAddress);
  const isLocal = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(address);
  if (isLocal) return warning(strings.localAddress);
  return address.startsWith('http:') ? warning(strings.plainAddress) : undefined;
}

function linkNote(name: FieldName, { fields, strings }: Context): Note | undefined {
  const link = fields[name].trim();
  return link && !isWebLink(link) ? fault(strings.badLink) : undefined;
}

function wordsNote({ fields, list, strings }: Context): Note | undefined {
  const count = filledRows(list).length;
  if (!count) return fault(strings.noWords);
  if (count > MAX_WORDS) return fault(strings.table.list.tooMany);
  const faults = countFaults(list);
  if (faults) return fault(strings.listFaults(faults));
  const bytes = new TextEncoder().encode(toSavedFile(list, savedSettings(fields)));
  return bytes.length > MAX_BYTES ? fault(strings.table.list.tooLarge) : undefined;
}

function sourceNote({ fields, site, strings }: Context): Note | undefined {
  const address = sourceAddress(fields);
  if (!address) return fault(strings.badLink);
  if (platformOf(fields) === 'wordpress') return warning(strings.pluginSource);
  const url = new URL(address);
  const isOnCopy = folderOf(fields.address)?.startsWith(`${url.origin}/`);
  const isAllowed = isOnCopy || isAmong(url, site?.origins ?? []);
  if (isAllowed || formsOf(fields).every(isInPage)) return undefined;
  return warning(strings.nameOrigin(url.origin));
}

/** Why the community service would not be used, if it would not. */
function tallyNote({ fields, list, site, strings }: Context): Note | undefined {
  const address = fields.tally.trim().replace(/\/$/, '');
  const { unusedTally } = strings;
  if (!address) return undefined;
  if (platformOf(fields) === 'wordpress') return warning(unusedTally.plugin);
  if (fields.mode) return warning(unusedTally.practice);
  if (hasList(fields)) {
    if (list.schedule === 'sequence') return warning(unusedTally.sequence);
    if (!fields.count) return warning(unusedTally.uncounted);
  } else if (sourceOf(fields) || targetOf(fields)) {
    return warning(unusedTally.variant(MANIFESTS[gameOf(fields)].title));
  }
  const needsSiteFile = !formsOf(fields).every(isInPage) && site?.tally !== address;
  return needsSiteFile ? warning(unusedTally.siteFile) : undefined;
}

function contrastNote({ fields, strings }: Context): Note | undefined {
  const sentences = weaknessesOf(paletteOf(fields)).map(({ colour, ratio, wanted }) =>
    strings.poorContrast(strings[colour], ratio, wanted),
  );
  return sentences.length ? warning(sentences.join(' ')) : undefined;
}

/** A field that is not on show gets no note. */
export function notesOf(context: Context): Notes {
  const { fields, strings } = context;
  const notes: Notes = {};
  if (sourceOf(fields) === 'words') notes.words = wordsNote(context);
  if (sourceOf(fields) === 'words-src') notes['words-src'] = sourceNote(context);
  if (hasList(fields)) {
    notes['won-link'] = linkNote('won-link', context);
    notes['home-url'] = linkNote('home-url', context);
  }
  if (hasTarget(fields) && fields.target === 'other' && !/^[a-z]{4}$/.test(targetOf(fields))) {
    notes['own-target'] = fault(strings.badTarget);
  }
  notes['share-url'] = linkNote('share-url', context);
  notes.tally = linkNote('tally', context) ?? tallyNote(context);
  if (fields.theme === 'own') notes.paper = contrastNote(context);
  notes.address = addressNote(context);
  return notes;
}

export const firstFault = (notes: Notes): string | undefined =>
  Object.values(notes).find((note) => note?.kind === 'fault')?.text;
