// localStorage for the pages, which carry on without it.
import { FORMAT, readRecord } from '../engine/save.js';

/** The text at `five.<name>`, or nothing where storage is blocked. */
export function storedText(name: string): string | null {
  try {
    return localStorage.getItem(`five.${name}`);
  } catch {
    return null;
  }
}

/** One field of a stored record. */
export function recall(name: string, field: string): unknown {
  const record = readRecord(storedText(name));
  return typeof record === 'object' ? record[field] : undefined;
}

/** Stores a record, or with none checks that one could be stored. Says whether it worked. */
export function remember(name: string, record?: object): boolean {
  try {
    localStorage.setItem(`five.${name}`, JSON.stringify({ v: FORMAT, ...record }));
    if (!record) localStorage.removeItem(`five.${name}`);
    return true;
  } catch {
    return false;
  }
}
