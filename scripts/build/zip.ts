// Makes zips. The fixed date makes equal builds give equal zips.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { filesIn } from '../paths.js';

export const zip = (files: Record<string, Uint8Array>): Uint8Array =>
  zipSync(files, { level: 9, mtime: new Date(2026, 0, 1) });

/** The content of each file under a folder, by its path from that folder. */
export const contentsOf = (folder: string): Record<string, Uint8Array> =>
  Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file))]));
