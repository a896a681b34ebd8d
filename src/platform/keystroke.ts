// What a physical key means to a game.
import { fold, isPlain } from '../engine/fold.js';

const NAMED: Partial<Record<string, string>> = {
  Enter: 'enter',
  Backspace: 'backspace',
  '?': 'draw',
};

/** A shortcut belongs to the browser or the page. AltGr, which Windows reports as Ctrl and Alt, only makes characters. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');

/** The inputs that a key stands for: none, one, or the two letters of a ligature. */
export function inputsOf({ key = '', code = '' }: KeyboardEvent): string[] {
  const named = NAMED[key];
  if (named) return [named];
  if (key.normalize().length > 1) return [];
  if (isPlain(fold(key))) return [...fold(key)];
  // On a layout for another alphabet the key's place decides. The Greek one has punctuation where Q is.
  const isForeign =
    /(?!\p{sc=Latn})[\p{L}\p{M}]/u.test(key) || (code === 'KeyQ' && /[;:]/.test(key));
  return isForeign && /^Key[A-Z]$/.test(code) ? [code[3].toLowerCase()] : [];
}
