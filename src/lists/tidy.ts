// Clears a text of what typing, pasting and other programs leave in it.

const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/g;

/** A control character with any terminal colour after it, or a character that has no width. */
const INVISIBLE = /[^\P{Cc}\s](\[[\d;]*m)?|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu;

const SPACES = /[^\S\n\t]+/g;

/** One kind of line end, one kind of space, one form for each accent, and nothing invisible. */
export const tidy = (text: string): string =>
  text.replace(LINE_END, '\n').replace(INVISIBLE, '').replace(SPACES, ' ').normalize();

const BULLET = /^[ \t]*(\d+[.)]|[-*•]) /gm;

/** Flags, in lines copied out of a Hunspell dictionary. `grey/gray` has none. */
const FLAGS = /^([^\s,;/]*\p{Ll})\/[A-Z\d]\S*([ \t][a-z]{2}:.*| )?$/gmu;

/** Takes off the bullets and numbers before words, and the dictionary flags after them. */
export const withoutMarks = (text: string): string => text.replace(BULLET, '').replace(FLAGS, '$1');
