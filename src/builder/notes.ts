// What the writer should know about each field, and why there may be nothing to copy.
import type { Sentences } from '../generated/sentences/builder.js';
import { capitals, lettersOf, LONGEST, readAnswer, SHORTEST } from '../languages/letters.js';
import type { Alphabet } from '../languages/letters.js';
import { LONGEST_LINK } from '../links/play.js';
import { countFaults } from '../list-editor/faults.js';
import { linkOf } from '../lists/check.js';
import { filledRows } from '../lists/model.js';
import { openingDays } from '../lists/schedule.js';
import { paletteOf, weaknessesOf } from './colours.js';
import { designOf, folderOf, gamesOf, sourceAddress } from './design.js';
import { numberOf } from './issues.js';
import { fallbackLink, IN_PAGE, type Form } from './publishing.js';
import { alphabetIn, hasOwnWords, memoize, today } from './puzzle.js';
import type { FieldName, Puzzle, PuzzleRow } from './puzzle.js';
import { linkTo } from './snippets.js';
import { mayBeWord, unswapped, usedWords, type OurWords } from './words.js';

/** A fault stops the copying; a warning or a fact does not. */
export interface Note {
  kind: 'fault' | 'warning' | 'fact';
  text: string;
}

export type Notes = Partial<Record<FieldName | 'words', Note>>;

export const fault = (text: string): Note => ({ kind: 'fault', text });
export const warning = (text: string): Note => ({ kind: 'warning', text });
export const fact = (text: string): Note => ({ kind: 'fact', text });

/** Common servers refuse a request of more than 8 kB, and a link is sent again as the referrer. */
const LONGEST_LIST_LINK = 4000;

function wordNote(puzzle: Puzzle, strings: Sentences, ours?: OurWords): Note | undefined {
  const alphabet = alphabetIn(puzzle.fields);
  const word = puzzle.fields.word.trim();
  const read = readAnswer(word, alphabet);
  if (!word) return undefined;
  if ('problem' in read) {
    const { letter } = read;
    if (letter) return fault(strings.notes.badLetter({ letter }));
    return fault(strings.notes.badLength({ shortest: SHORTEST, longest: LONGEST }));
  }
  const letters = lettersOf(word, alphabet);
  const uses = usedWords(puzzle.past, alphabet).get(letters);
  const number = uses?.findLast((issue) => +issue !== numberOf(puzzle));
  if (number) return warning(strings.notes.used({ number }));
  const shown = capitals(letters, alphabet.lang);
  const losesMarks = alphabet.lang === 'en' && shown !== capitals(word.normalize(), 'en');
  if (losesMarks) return fact(strings.notes.playedAs({ word: shown }));
  const other = ours && unswapped(letters, alphabet, ours)?.toUpperCase();
  if (other) return warning(strings.notes.swapped({ word: shown, other }));
  const isPhrase = letters !== read.answer;
  if (isPhrase || mayBeWord(letters, ours)) return undefined;
  return warning(strings.notes.unlisted({ word: shown }));
}

function numberNote(puzzle: Puzzle, strings: Sentences): Note | undefined {
  const number = numberOf(puzzle);
  if (!puzzle.fields.issue.trim()) return fact(strings.notes.oneOff);
  if (!number) return fault(strings.notes.badNumber);
  const last = puzzle.past.findLast(({ issue, isDraft }) => !isDraft && +issue < number);
  if (!last || +last.issue === number - 1) return undefined;
  return warning(strings.notes.jump({ last: last.issue, number }));
}

const listFault = memoize((list: Puzzle['list'], alphabet: Alphabet, strings: Sentences) => {
  if (!filledRows(list).length) return fault(strings.notes.noWords);
  const count = countFaults(list, alphabet);
  if (count) return fault(strings.notes.listFaults({ count }));
  const days = openingDays(list);
  const opensEarly = ({ notBefore = -Infinity }: PuzzleRow, index: number): boolean =>
    notBefore > Math.max(today(), days[index] ?? -Infinity);
  return list.rows.some(opensEarly) ? fault(strings.notes.opensEarly) : undefined;
});

function addressNote({ fields }: Puzzle, strings: Sentences): Note | undefined {
  const address = folderOf(fields.address);
  if (!address) return fault(strings.notes.badLink);
  const isLocal = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(address);
  if (isLocal) return warning(strings.notes.localAddress);
  return address.startsWith('http:') ? warning(strings.notes.plainAddress) : undefined;
}

function targetNote({ fields }: Puzzle, strings: Sentences, ours?: OurWords): Note | undefined {
  const target = lettersOf(fields.target.trim(), alphabetIn(fields));
  if (!gamesOf(fields).includes('ladder') || ['', 'daily'].includes(target)) return undefined;
  const isListed = /^[a-z]{4}$/.test(target) && mayBeWord(target, ours);
  return isListed ? undefined : fault(strings.notes.badTarget);
}

function contrastNote({ fields }: Puzzle, strings: Sentences): Note | undefined {
  const sentences = weaknessesOf(paletteOf(fields)).map(({ colour, ratio, wanted }) => {
    const has = Math.floor(ratio * 10) / 10;
    return strings.notes.poorContrast({ colour: strings.fields[colour], has, wanted });
  });
  return sentences.length ? warning(sentences.join(' ')) : undefined;
}

/** A field that is not on show gets no note. */
export function notesOf(puzzle: Puzzle, strings: Sentences, ours?: OurWords): Notes {
  const { fields, list } = puzzle;
  const notes: Notes = {};
  const links: FieldName[] = ['share-url', 'tally'];
  if (fields.source === 'issue') {
    notes.word = wordNote(puzzle, strings, ours);
    notes.issue = numberNote(puzzle, strings);
    links.push('link');
  }
  if (fields.source === 'words') notes.words = listFault(list, alphabetIn(fields), strings);
  if (fields.source === 'words-src' && !sourceAddress(fields)) {
    notes['words-src'] = fault(strings.notes.badLink);
  }
  if (hasOwnWords(fields)) links.push('won-link', 'home-url');
  else notes.target = targetNote(puzzle, strings, ours);
  if (fields.platform === 'ghost') links.push('post-url');
  for (const name of links) {
    if (fields[name].trim() && !linkOf(fields[name])) notes[name] = fault(strings.notes.badLink);
  }
  if (fields.theme === 'own') notes.paper = contrastNote(puzzle, strings);
  notes.address = addressNote(puzzle, strings);
  return notes;
}

/** What stops one form of a sound puzzle from being made, if anything does. */
export function formFault(puzzle: Puzzle, form: Form, strings: Sentences): string | undefined {
  const design = designOf(puzzle);
  const { word, words } = design.attributes;
  const hasLink = form !== 'ghost' || puzzle.fields['post-url'].trim() || fallbackLink(puzzle);
  if (!hasLink) return strings.notes.needsPost;
  if (word && linkTo(design).length >= LONGEST_LINK) return strings.notes.longIssue;
  if (!words || IN_PAGE.includes(form)) return undefined;
  const fits = words.length < LONGEST_LIST_LINK && linkTo(design).length <= LONGEST_LIST_LINK;
  return fits ? undefined : strings.notes.longList;
}
