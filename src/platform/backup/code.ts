// A backup's text: stored values by key, gzipped and written in characters that survive a mail program.
import { readUpTo } from '../stream.js';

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

const through = (
  stream: CompressionStream | DecompressionStream,
  data: BlobPart,
): ReadableStream<Uint8Array<ArrayBuffer>> => new Blob([data]).stream().pipeThrough(stream);

export async function writeCode(entries: Entries): Promise<string> {
  const bytes = await readUpTo(
    through(new CompressionStream('gzip'), JSON.stringify(Object.fromEntries(entries))),
    MAX_BACKUP,
  );
  let code = '';
  for (let start = 0; start < bytes.length; start += PIECE)
    code += btoa(String.fromCharCode(...bytes.subarray(start, start + PIECE)));
  return `FIVE${VERSION}-${code.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.`;
}

/** Gzip's checksum tells a code that was altered or cut short. Gives at most one byte past the limit. */
function unzip(code: string, limit: number): Promise<Uint8Array> {
  const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  const zipped = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return readUpTo(through(new DecompressionStream('gzip'), zipped), limit);
}

function entriesIn(bytes: Uint8Array): Entries {
  const values: unknown = JSON.parse(new TextDecoder().decode(bytes));
  if (!values || typeof values !== 'object' || Array.isArray(values))
    throw new BackupFault('damaged');
  return Object.entries(values);
}

/** What gets into a code on its way: the line breaks of a saved web page or of rich text, quoting marks, spaces and unseen characters. */
const PACKING =
  /<\/?(?:w?br|p|div|span)\b[^<>]*>|&(?:gt|nbsp);|\\(?:par\s|line\s)?|[\s>|=\p{Cf}]+/giu;

/** Reads the codes in a text, whatever packing or greetings came with them. The limit is on all of them together. */
export async function readCode(text: string): Promise<Entries> {
  if (text.length > MAX_BACKUP) throw new BackupFault('tooLarge');
  const codes = [...text.replace(PACKING, '').matchAll(/FIVE(\d+)-([\w-]*)/g)];
  if (!codes.length) throw new BackupFault('foreign');
  let entries: Entries = [];
  let room = MAX_BACKUP;
  for (const [, version, code] of codes) {
    if (+version !== VERSION) throw new BackupFault(+version > VERSION ? 'newer' : 'damaged');
    try {
      const bytes = await unzip(code, room);
      room -= bytes.length;
      if (room < 0) throw new BackupFault('tooLarge');
      entries = entries.concat(entriesIn(bytes));
    } catch (error) {
      throw error instanceof BackupFault ? error : new BackupFault('damaged');
    }
  }
  return entries;
}
