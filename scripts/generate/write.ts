// Writes one file of src/generated.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inRoot } from '../paths.js';

export const literal = (data: unknown): string => JSON.stringify(data);

export function write(path: string, lines: string[]): void {
  const file = inRoot('src/generated', `${path}.ts`);
  const text = ['// Written by scripts/generate.ts.', ...lines, ''].join('\n');
  mkdirSync(dirname(file), { recursive: true });
  // An unchanged file is left alone, so that a running server or test never reads half of one.
  if (readFileSync(file, { encoding: 'utf8', flag: 'a+' }) !== text) writeFileSync(file, text);
}
