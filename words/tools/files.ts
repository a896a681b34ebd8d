// Reads the files that users name, and writes word sources all together or not at all.
import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ENGLISH } from '../../src/languages/letters.js';
import { excerpt } from '../../src/lists/open.js';
import { textOf } from '../../src/lists/text.js';
import { Problem } from './command.js';
import type { Edits } from './lists.js';

const MEGABYTE = 2 ** 20;

/** A file that holds no text at all, such as a picture or a web page. */
export class NotText extends Problem {}

export const lineIn = (path: string, line: number, text: string): string =>
  `${path}, line ${line}: “${excerpt(text)}”`;

function decoded(path: string, bytes: Uint8Array, encoding?: string): string {
  const limits = { bytes: Infinity, rows: Infinity };
  const result = textOf(bytes, { alphabet: ENGLISH, encoding, limits });
  if (result === 'badEncoding') {
    throw new Problem(
      `--encoding takes a name such as windows-1252 or macintosh, not “${encoding}”.`,
    );
  }
  if (result === 'html')
    throw new NotText(`${path} is a web page or XML. Save it as plain text or CSV.`);
  if (result === 'binary')
    throw new NotText(`${path} is not a text file. Save it as plain text or CSV.`);
  if (typeof result === 'string') throw new Problem(`${path} is damaged. Save it again as UTF-8.`);
  if (!('kind' in result)) return result.text;
  throw new Problem(
    `${lineIn(path, result.line, result.text)} is not in ${encoding ?? 'UTF-8'}. Save the file as ` +
      `UTF-8, or name its encoding, as in --encoding ${result.choices[0].encoding}.`,
  );
}

const isGzipped = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** A file's text, gzipped or not. */
export function readText(path: string, megabytes: number, encoding?: string): string {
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
  return decoded(path, bytes, encoding);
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
