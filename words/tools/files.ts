// Reads the files that users name, and writes word sources all together or not at all.
import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode, excerpt, WordFileFault, type FaultCode } from '../../src/lists/entries.js';
import { Problem } from './command.js';
import type { Edits } from './lists.js';

const MEGABYTE = 2 ** 20;

const CAUSES: Record<FaultCode, string> = {
  binary: 'is not a text file. Save it as plain text or CSV.',
  html: 'is a web page or XML. Save it as plain text or CSV.',
  quote: 'opens a quotation mark that is never closed.',
  title: 'could be a title. If it is, put # before it; if not, write it like the other words.',
  columns:
    'could be a word and a note on it, or several words. ' +
    'Name the columns in a first line (word, note), or put one word on each line.',
  cells:
    'has more columns than the header. ' +
    'Put double quotation marks round any text with a separator in it.',
};

/** Runs a reader, and turns its fault into a sentence about the file. */
export function explaining<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof WordFileFault)) throw error;
    const place = error.line ? `${path}, line ${error.line}: “${excerpt(error.text)}”` : path;
    throw new Problem(`${place} ${CAUSES[error.code]}`, { cause: error });
  }
}

const isGzipped = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** A file's text, in any encoding that the word-file reader knows, gzipped or not. */
export function readText(path: string, megabytes: number): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Problem(`${path} does not exist.`);
  if (stats.isDirectory()) throw new Problem(`${path} is a folder. Name a file.`);
  const tooLarge = `${path} holds more than ${megabytes} MB. Split it into smaller files.`;
  if (stats.size > megabytes * MEGABYTE) throw new Problem(tooLarge);
  let bytes = readFileSync(path);
  try {
    if (isGzipped(bytes)) bytes = gunzipSync(bytes, { maxOutputLength: megabytes * MEGABYTE });
  } catch (error) {
    const damaged = `${path} is a damaged or unfinished gzip file.`;
    throw new Problem(error instanceof RangeError ? tooLarge : damaged);
  }
  return explaining(path, () => decode(bytes));
}

/**
 * Writes all the files or none. Every new text is on the disk before the first file is replaced,
 * and a failure after that puts the old ones back.
 */
export function writeAll(folder: string, edits: Edits): void {
  const files = Object.entries(edits).map(([name, text]) => {
    const path = join(folder, name);
    const old = existsSync(path) ? readFileSync(path) : undefined;
    return { path, draft: `${path}.new`, text, old };
  });
  const replaced: typeof files = [];
  try {
    for (const { draft, text } of files) writeFileSync(draft, text);
    for (const file of files) {
      renameSync(file.draft, file.path);
      replaced.push(file);
    }
  } catch (error) {
    for (const { draft } of files) {
      if (statSync(draft, { throwIfNoEntry: false })?.isFile()) rmSync(draft);
    }
    for (const { path, old } of replaced) {
      if (old) writeFileSync(path, old);
      else rmSync(path);
    }
    const { message } = error as Error;
    throw new Problem(`Could not write to ${folder}, so nothing was changed: ${message}`);
  }
}
