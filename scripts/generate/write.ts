// Writes the files of src/generated.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { filesIn, inRoot } from '../paths.js';

export const literal = (data: unknown): string => JSON.stringify(data);

const written = new Set<string>();

export function write(path: string, lines: string[]): void {
  written.add(`${path}.ts`);
  const file = inRoot('src/generated', `${path}.ts`);
  const text = ['// Written by scripts/generate.ts.', ...lines, ''].join('\n');
  mkdirSync(dirname(file), { recursive: true });
  // An unchanged file is left alone, so that a running server or test never reads half of one.
  if (readFileSync(file, { encoding: 'utf8', flag: 'a+' }) !== text) writeFileSync(file, text);
}

/** Removes what an older checkout generated, which would no longer compile. */
export function removeOthers(): void {
  const stale = filesIn(inRoot('src/generated')).filter((path) => !written.has(path));
  for (const path of stale) rmSync(inRoot('src/generated', path), { force: true });
}
