// Writes each language's alphabet and keyboard, from Unicode CLDR's exemplar characters.
import { readdirSync, readFileSync } from 'node:fs';
import { LAYOUTS, rowsOf } from '../src/languages/layouts.js';
import { ENGLISH, isPlayable } from '../src/languages/letters.js';
import { literal, write } from './generate/write.js';
import { inRoot } from './paths.js';

const CLDR = inRoot('node_modules/cldr-misc-full/main');

/** The usual keyboards. A language that has one is played with exactly these letters. */
const KEYBOARDS: Record<string, string> = {
  'af cy en fy ga gd it nl pt': LAYOUTS.qwerty.join(' '),
  fr: LAYOUTS.azerty.join(' '),
  'an ast es eu fil gl': 'qwertyuiop asdfghjklñ zxcvbnm',
  'ca oc': 'qwertyuiop asdfghjklç zxcvbnm',
  de: 'qwertzuiopü asdfghjklöä yxcvbnmß',
  gsw: 'qwertzuiopü asdfghjklöä yxcvbnm',
  'fi sv': 'qwertyuiopå asdfghjklöä zxcvbnm',
  'da kl': 'qwertyuiopå asdfghjklæø zxcvbnm',
  'nb nn no': 'qwertyuiopå asdfghjkløæ zxcvbnm',
  is: 'áéíóúýö qwertyuiopð asdfghjklæ zxcvbnmþ',
  et: 'qwertyuiopüõ asdfghjklöä zxcvbnmšž',
  lt: 'ąčęėįšųūž qwertyuiop asdfghjkl zxcvbnm',
  lv: 'āčēģīķļņšūž qwertyuiop asdfghjkl zxcvbnm',
  pl: 'ąćęłńóśźż qwertyuiop asdfghjkl zxcvbnm',
  cs: 'ěščřžýáíéó qwertzuiopú asdfghjklůň yxcvbnmďť',
  hu: 'öüóőúűí qwertzuiop asdfghjkléá yxcvbnm',
  ro: 'qwertyuiopăî asdfghjklșț zxcvbnmâ',
  'bs hr sr-Latn': 'qwertzuiopšđ asdfghjklčćž yxcvbnm',
  sl: 'qwertzuiopš asdfghjklčž yxcvbnm',
  sq: 'qwertzuiopç asdfghjklë yxcvbnm',
  tr: 'qwertyuıopğü asdfghjklşi zxcvbnmöç',
  az: 'qüertyuiopöğ asdfghjklıəw zxcvbnmçş',
  vi: 'ăâêôơưđ qwertyuiop asdfghjkl zxcvbnm',
  el: 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю',
  uk: 'йцукенгшщзхї фівапролджєґ ячсмитьбю',
  be: 'йцукенгшўзх фывапролджэё ячсмітьбю',
  bg: 'уеишщксдзцб ьяаожгтнвмч юйъфхпрл',
  'sr bs-Cyrl': 'љњертзуиопшђ асдфгхјклчћ џцвбнмж',
  mk: 'љњертѕуиопшѓ асдфгхјклчќж зџцвбнм',
};

/** Languages in which every marked letter is a letter of its own, accents included. */
const EVERY_MARK_COUNTS = 'dsb eo fo haw hsb kaa-Latn ku ltg mi prg se sgs sk smj smn sms szl tk';

/**
 * Elsewhere an acute, grave, circumflex, macron, hook or caron on a vowel or a nasal shows stress,
 * length or tone, and makes no other letter. Any other mark does.
 */
const STRESS_OR_TONE = /^[aeiouwymn]\p{M}*[\u0300\u0301\u0302\u0304\u0309\u030c]/u;

/** Languages that CLDR gives no letters for, and whose alphabet is another's. */
const SAME_AS = { grc: 'el', la: 'en' };

type Entry = [script: string, letters: string, rows: string];

const keyboardOf = (tag: string): string | undefined =>
  Object.entries(KEYBOARDS).find(([tags]) => tags.split(' ').includes(tag))?.[1];

/** A locale's own characters, and those of its loanwords. A cluster such as {ch} gives its parts. */
export function exemplarsOf(tag: string): { own: string[]; borrowed: string[] } {
  const file = JSON.parse(readFileSync(`${CLDR}/${tag}/characters.json`, 'utf8')) as {
    main: Record<string, { characters: { exemplarCharacters: string; auxiliary?: string } }>;
  };
  const { exemplarCharacters, auxiliary = '' } = file.main[tag].characters;
  const lettersIn = (set: string): string[] =>
    [...new Set(set.replace(/\\u\w{4}/gi, '').normalize())].filter(
      (letter) => isPlayable(letter) && letter === letter.toLowerCase(),
    );
  return { own: lettersIn(exemplarCharacters), borrowed: lettersIn(auxiliary) };
}

function scriptOf(letters: string[]): string | undefined {
  const count = (script: string): number =>
    letters.filter((letter) => new RegExp(`\\p{sc=${script}}`, 'u').test(letter)).length;
  return ['Latn', 'Grek', 'Cyrl'].find((script) => count(script) > 10);
}

function entryOf(tag: string): Entry | undefined {
  const { own, borrowed } = exemplarsOf(tag);
  const script = scriptOf(own);
  if (!script) return undefined;
  // Names and loanwords need the whole keyboard, such as k and w in Italian.
  const basic =
    script === 'Latn' ? [...ENGLISH.letters] : borrowed.filter((it) => /[а-я]/.test(it));
  const keyboard = keyboardOf(tag);
  if (keyboard) {
    const inOrder = new Set([...own, ...basic, ...keyboard.replaceAll(' ', '')]);
    const letters = [...inOrder].filter((letter) => keyboard.includes(letter)).join('');
    return [script, letters, keyboard];
  }
  const isLetter = (letter: string): boolean =>
    EVERY_MARK_COUNTS.split(' ').includes(tag) || !STRESS_OR_TONE.test(letter.normalize('NFD'));
  const letters = [...new Set([...own.filter(isLetter), ...basic])].join('');
  if (script === 'Latn' && letters.length === ENGLISH.letters.length) {
    return [script, ENGLISH.letters, ENGLISH.rows.join(' ')];
  }
  return [script, letters, rowsOf(letters).join(' ')];
}

export function writeAlphabets(): void {
  const entries: Record<string, Entry> = {};
  // A region has its language's letters. Sorting puts a language before its other scripts.
  const tags = readdirSync(CLDR).filter((tag) => /^[a-z]+(-[A-Z][a-z]{3})?$/.test(tag));
  for (const tag of tags.sort()) {
    const entry = entryOf(tag);
    const [language] = tag.split('-');
    if (entry && entries[language]?.[0] !== entry[0]) entries[tag] = entry;
  }
  for (const [tag, other] of Object.entries(SAME_AS)) entries[tag] ??= entries[other];
  write('alphabets', [
    '// Derived from Unicode CLDR, under the Unicode License v3.',
    'type Entry = [script: string, letters: string, rows: string];',
    `export const ALPHABETS: Record<string, Entry> = ${literal(entries)};`,
  ]);
}
