// A backup's text: stored values by key, gzipped, in characters that survive a mail program.
import { gunzip, gzip, piecesOf } from './gzip.js';

export const MAX_BACKUP = 10 * 1024 * 1024;
const VERSION = 1;
/** A multiple of three bytes, so that the pieces of base64 join up. */
const PIECE = 3 * 4096;

export type Entries = [key: string, value: string][];

export type FaultCode = 'foreign' | 'damaged' | 'newer' | 'tooLarge' | 'noRoom';

export class BackupFault extends Error {
  constructor(readonly code: FaultCode) {
    super(code);
  }
}

export async function writeCode(entries: Entries): Promise<string> {
  const text = JSON.stringify(Object.fromEntries(entries));
  const bytes = await gzip(new TextEncoder().encode(text));
  let code = '';
  for (const piece of piecesOf(bytes, PIECE)) code += btoa(String.fromCharCode(...piece));
  return `FIVE${VERSION}-${code.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.`;
}

function bytesOf(code: string): Uint8Array {
  const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

function entriesIn(bytes: Uint8Array): Entries {
  const values: unknown = JSON.parse(new TextDecoder().decode(bytes));
  if (!values || typeof values !== 'object' || Array.isArray(values))
    throw new BackupFault('damaged');
  return Object.entries(values);
}

/**
 * What a code picks up on its way: the line breaks of a saved web page or of rich text, the marks
 * of a quoted reply, spaces, invisible characters, and the bytes that are not UTF-8.
 */
const PACKING =
  /<\/?(?:w?br|p|div|span)\b[^<>]*>|&(?:gt|nbsp);|\\(?:par\s|line\s)?|[\s>|=\p{Cc}\p{Cf}\ufffd]+/giu;

/** Reads every code in a text, among any other words. The limit is on all of them together. */
export async function readCode(text: string): Promise<Entries> {
  if (text.length > MAX_BACKUP) throw new BackupFault('tooLarge');
  const codes = [...text.replace(PACKING, '').matchAll(/FIVE(\d+)-([\w-]*)/g)];
  if (!codes.length) throw new BackupFault('foreign');
  let entries: Entries = [];
  let room = MAX_BACKUP;
  for (const [, version, code] of codes) {
    if (+version !== VERSION) throw new BackupFault(+version > VERSION ? 'newer' : 'damaged');
    try {
      const bytes = await gunzip(bytesOf(code), room);
      if (!bytes) throw new BackupFault('tooLarge');
      room -= bytes.length;
      entries = entries.concat(entriesIn(bytes));
    } catch (error) {
      throw error instanceof BackupFault ? error : new BackupFault('damaged');
    }
  }
  return entries;
}
