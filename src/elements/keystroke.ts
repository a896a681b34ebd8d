// What a physical key means, in any alphabet.
import { BLANK } from '../engine/rulebook.js';
import type { Keys } from '../engine/view.js';
import { lettersOf, type Alphabet } from '../languages/letters.js';

const NAMED: Partial<Record<string, string>> = { Enter: 'enter', Backspace: 'backspace' };

/** The marks of the dead keys whose place tells: a Mac's with Option, and the Czech and Slovak one. */
const DEAD_MARKS: Partial<Record<string, string>> = {
  KeyE: '\u0301',
  KeyI: '\u0302',
  KeyN: '\u0303',
  KeyU: '\u0308',
  Equal: '\u0301',
  ShiftEqual: '\u030c',
};

const STEPS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** The last two keys that went down, the latest first. */
let recent: KeyboardEvent[] = [];

/** Has to hear every `keydown`, since a dead key changes the meaning of the next. */
export function noteKey(event: KeyboardEvent): void {
  if (event !== recent[0] && event.key !== 'Shift') recent = [event, recent[0]];
}

/** A shortcut belongs to the browser or the page. */
export function isShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl and Alt, but it only makes characters.
  if (event.getModifierState?.('AltGraph')) return false;
  // So does a Mac's Option, when it gives a letter that is not the key's own.
  const isOptionLetter =
    /^(?![a-z])\p{sc=Latn}$/iu.test(event.key) && /Mac/.test(navigator.platform);
  return event.ctrlKey || event.metaKey || (event.altKey && !isOptionLetter);
}

/** Outside a text field, some systems send a dead key and a plain letter, and leave them unjoined. */
function withDeadKey(letter: string, { letters }: Alphabet): string {
  const dead = recent[1];
  if (dead?.key !== 'Dead') return letter;
  const marked = [...letters].filter(
    (other) => other !== letter && other.normalize('NFD')[0] === letter,
  );
  if (marked.length === 1) return marked[0];
  const mark = DEAD_MARKS[(dead.shiftKey ? 'Shift' : '') + dead.code];
  return marked.find((other) => other.normalize('NFD')[1] === mark) ?? letter;
}

function isOfAnotherScript(key: string, code: string): boolean {
  // The Greek layout has punctuation where Q is.
  if (code === 'KeyQ' && /[;:]/.test(key)) return true;
  return /(?!\p{sc=Latn})[\p{L}\p{M}]/u.test(key);
}

/** The inputs that a key stands for: none, one, or the two letters of a ligature. */
export function inputsOf(
  { key = '', code = '' }: KeyboardEvent,
  { own, hasBlank }: Keys,
  alphabet: Alphabet,
): string[] {
  if (key === own?.character) return [own.input];
  if (hasBlank && (key === ' ' || key === BLANK)) return [BLANK];
  const named = NAMED[key];
  if (named) return [named];
  if (key.normalize().length !== 1) return [];
  const isLetter = (letter: string): boolean => alphabet.letters.includes(letter);
  const letters = [...lettersOf(key, alphabet)];
  const isJoined = key.normalize('NFD').length > 1;
  if (letters.every(isLetter))
    return isJoined ? letters : letters.map((letter) => withDeadKey(letter, alphabet));
  // On a layout for another script, the key's place on the keyboard gives the Latin letter.
  const isLetterKey = /^Key[A-Z]$/.test(code) && isOfAnotherScript(key, code);
  return isLetterKey ? [code[3].toLowerCase()].filter(isLetter) : [];
}

const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));

/**
 * The place to which a key moves the cursor, or nothing if it is no such key. Places are counted
 * row by row, and `lengths` are those of the rows.
 */
export function placeAfter(
  event: KeyboardEvent,
  place: number,
  lengths: number[],
): number | undefined {
  const step = STEPS[event.key];
  if (!step || isShortcut(event)) return undefined;
  event.preventDefault();
  const starts = lengths.map((_, row) =>
    lengths.slice(0, row).reduce((sum, length) => sum + length, 0),
  );
  const from = starts.findLastIndex((start) => start <= place);
  const row = clamp(from + step[0], lengths.length);
  return starts[row] + clamp(place - starts[from] + step[1], lengths[row]);
}
