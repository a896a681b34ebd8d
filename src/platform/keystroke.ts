// What a physical key means to a game.
import { fold, isPlain } from '../engine/fold.js';
import { BLANK } from '../engine/rulebook.js';
import type { Keys } from '../engine/view.js';

const NAMED: Partial<Record<string, string>> = { Enter: 'enter', Backspace: 'backspace' };

/** A shortcut belongs to the browser or the page. */
export function isShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl and Alt, but it only makes characters.
  if (event.getModifierState?.('AltGraph')) return false;
  return event.ctrlKey || event.metaKey || event.altKey;
}

function isOfAnotherAlphabet(key: string, code: string): boolean {
  // The Greek layout has punctuation where Q is.
  if (code === 'KeyQ' && /[;:]/.test(key)) return true;
  return /(?!\p{sc=Latn})[\p{L}\p{M}]/u.test(key);
}

/** The inputs that a key stands for: none, one, or the two letters of a ligature. */
export function inputsOf(
  { key = '', code = '' }: KeyboardEvent,
  { own, hasBlank }: Keys,
): string[] {
  if (key === own?.character) return [own.input];
  if (hasBlank && (key === ' ' || key === BLANK)) return [BLANK];
  const named = NAMED[key];
  if (named) return [named];
  if (key.normalize().length > 1) return [];
  if (isPlain(fold(key))) return [...fold(key)];
  // On a layout for another alphabet, the key's place on the keyboard gives the letter.
  const isLetterKey = /^Key[A-Z]$/.test(code);
  return isLetterKey && isOfAnotherAlphabet(key, code) ? [code[3].toLowerCase()] : [];
}
