// Gzip, by a library, since iOS before 16.4 has no compression streams. The build puts the library
// inside the npm package's copy of this file, so that the package depends on Lit alone.
import { Gunzip, Gzip, type GzipOptions } from 'fflate';
import { inSlices } from '../clock.js';

/** Years of history take too long for one task, so they are zipped this many bytes at a time. */
const ZIP_STEP = 32 * 1024;
/** Input is unzipped this many bytes at a time. They can grow about a thousandfold. */
const UNZIP_STEP = 1024;
/** A gzip file ends with the checksum and the length of its content. */
const TRAILER_LENGTH = 8;

type Chunk = Uint8Array<ArrayBuffer>;

export function* piecesOf(bytes: Uint8Array, length: number): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += length) {
    yield bytes.subarray(start, start + length);
  }
}

const joined = async (chunks: Chunk[]): Promise<Uint8Array> =>
  new Uint8Array(await new Blob(chunks).arrayBuffer());

const trailerOf = (zipped: Uint8Array): string => zipped.subarray(-TRAILER_LENGTH).join();

export async function gzip(bytes: Uint8Array, options: GzipOptions = {}): Promise<Uint8Array> {
  const chunks: Chunk[] = [];
  const stream = new Gzip({ mtime: 0, ...options }, (chunk) => chunks.push(chunk));
  await inSlices(piecesOf(bytes, ZIP_STEP), (piece) => stream.push(piece));
  stream.push(new Uint8Array(), true);
  return joined(chunks);
}

/** Gives nothing if the content is longer than the limit. Throws if it was altered or cut short. */
export async function gunzip(zipped: Uint8Array, limit: number): Promise<Uint8Array | undefined> {
  const chunks: Chunk[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  function push(piece: Uint8Array, isLast = false): void {
    if (size <= limit) stream.push(piece, isLast);
  }
  await inSlices(piecesOf(zipped, UNZIP_STEP), push);
  push(new Uint8Array(), true);
  if (size > limit) return undefined;

  const bytes = await joined(chunks);
  // The library writes checksums but does not check them, so it is made to write this one again.
  const expected = trailerOf(await gzip(bytes, { level: 0 }));
  if (trailerOf(zipped) !== expected) throw new Error('The checksum is wrong.');
  return bytes;
}
