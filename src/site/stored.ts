// localStorage for the pages, which carry on without it.
import { FORMAT, readRecord } from '../engine/save.js';

/** One field of the record at `five.<name>`. */
export function recall(name: string, field: string): unknown {
  try {
    const record = readRecord(localStorage.getItem(`five.${name}`));
    return typeof record === 'object' ? record[field] : undefined;
  } catch {
    return undefined;
  }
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
