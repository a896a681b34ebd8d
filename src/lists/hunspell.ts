// Reads a Hunspell dictionary: the number of words, then each word with its flags and notes.
import type { Entry } from './layouts.js';

export const isHunspell = (text: string): boolean =>
  /^\d+[ \t]*\n/.test(text) && /^[^\s,;/#]+(\/\S|[ \t][a-z]{2}:\S)/m.test(text);

export const readHunspell = (text: string): Entry[] =>
  text
    .split('\n')
    .map((line, index) => ({ line: index + 1, text: line.split(/[/\t#]| [a-z]{2}:/, 1)[0].trim() }))
    .filter(({ line, text }) => line > 1 && text);
