// Counts the words in files and folders of text.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fold, isPlain } from '../../src/engine/fold.js';
import { Problem } from './command.js';
import { NotText, readText } from './files.js';
import { LENGTHS } from './lists.js';

const MOST_MEGABYTES = 200;

export interface Usage {
  times: number;
  /** The number of files that have the word. */
  files: number;
}

const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const LOWER_CASE_INITIAL = /(?<![\p{L}\p{M}'’ʼ])\p{Ll}/u;
const ADDRESS = /(?<!\S)\S*(:\/\/|www\.|\w@\w)\S*/g;
const BROKEN_AT_LINE_END = /(?<=\p{Ll})-[ \t]*(\r\n?|\n)[ \t]*(?=\p{Ll})/gu;
const TOKEN = /[\p{L}\p{M}\d]+(?:['’ʼ][\p{L}\p{M}\d]+)*/gu;

/** `l’été` holds `été` and `cat’s` holds `cat`; `didn’t` holds no word. */
const withoutClitics = (token: string): string =>
  token.replace(/^([cdjlmnst]|\p{L}*qu)['’ʼ](?=..)|['’ʼ]s$/giu, '');

/** How often a text has each run of letters, exactly as it is written. */
function countTokens(text: string): Map<string, number> {
  const tokens = new Map<string, number>();
  for (const [token] of text.matchAll(TOKEN)) tokens.set(token, (tokens.get(token) ?? 0) + 1);
  return tokens;
}

/**
 * How often a text has each word of a listed length, folded. A capital may mark a name, so such
 * words count only with `anyCase`, or in a text where no word begins in lower case.
 */
export function countWords(text: string, anyCase = false): Map<string, number> {
  const running = text.replace(INVISIBLE, '').replace(ADDRESS, ' ').replace(BROKEN_AT_LINE_END, '');
  const capitalsCount = anyCase || !LOWER_CASE_INITIAL.test(running);
  const counts = new Map<string, number>();
  for (const [token, times] of countTokens(running)) {
    const written = withoutClitics(token);
    const word = fold(written);
    if (!isPlain(word) || !LENGTHS.includes(word.length)) continue;
    if (!capitalsCount && written !== written.toLowerCase()) continue;
    counts.set(word, (counts.get(word) ?? 0) + times);
  }
  return counts;
}

/** The paths in a folder, but for hidden ones. */
function contentsOf(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  return names.sort().map((name) => join(folder, name));
}

/**
 * The texts at some paths, each file once. A file that the user named must be text. One that is
 * only found in a folder is left out, with a warning, if it is not.
 */
function* textsAt(
  paths: readonly string[],
  seen: Set<string>,
  isNamed: boolean,
  encoding?: string,
): Generator<string> {
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    const isFileOrFolder = stats?.isFile() || stats?.isDirectory();
    if (!isNamed && !isFileOrFolder) continue;
    const real = isFileOrFolder ? realpathSync(path) : path;
    if (seen.has(real)) continue;
    seen.add(real);
    if (stats?.isDirectory()) {
      yield* textsAt(contentsOf(path), seen, false, encoding);
      continue;
    }
    try {
      yield readText(path, MOST_MEGABYTES, encoding);
    } catch (error) {
      if (isNamed || !(error instanceof NotText)) throw error;
      console.error(`Left out: ${error.message}`);
    }
  }
}

/** Each word's use in all the texts at some paths. */
export function readProse(
  paths: readonly string[],
  { anyCase = false, encoding }: { anyCase?: boolean; encoding?: string },
): { usage: Map<string, Usage>; files: number } {
  const usage = new Map<string, Usage>();
  let files = 0;
  for (const text of textsAt(paths, new Set(), true, encoding)) {
    files++;
    for (const [word, times] of countWords(text, anyCase)) {
      const before = usage.get(word) ?? { times: 0, files: 0 };
      usage.set(word, { times: before.times + times, files: before.files + 1 });
    }
  }
  if (!usage.size) {
    const where = paths.join(', ');
    throw new Problem(`There is no text with words of three to six letters in ${where}.`);
  }
  return { usage, files };
}

/** How many of the counted uses are of some words. */
export const usesOf = (words: Iterable<string>, usage: ReadonlyMap<string, Usage>): number =>
  [...words].reduce((sum, word) => sum + (usage.get(word)?.times ?? 0), 0);
