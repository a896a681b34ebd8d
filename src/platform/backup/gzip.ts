// Gzip, by a library, since iOS before 16.4 has no compression streams. The build puts the library
// inside the npm package's copy of this file, so that the package depends on Lit alone.
import { Gunzip, gzipSync } from 'fflate';

/** Input is unzipped this many bytes at a time. They can grow about a thousandfold. */
const STEP = 1024;
/** A gzip file ends with the checksum and the length of its content. */
const TRAILER_LENGTH = 8;

export const gzip = (bytes: Uint8Array): Uint8Array => gzipSync(bytes, { mtime: 0 });

const trailerOf = (zipped: Uint8Array): string => zipped.subarray(-TRAILER_LENGTH).join();

/** Gives nothing if the content is longer than the limit. Throws if it was altered or cut short. */
export async function gunzip(zipped: Uint8Array, limit: number): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let start = 0; start < zipped.length; start += STEP) {
    stream.push(zipped.subarray(start, start + STEP), start + STEP >= zipped.length);
    if (size > limit) return undefined;
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  // The library writes checksums but does not check them, so it is made to write this one again.
  const expected = trailerOf(gzipSync(bytes, { level: 0 }));
  if (trailerOf(zipped) !== expected) throw new Error('The checksum is wrong.');
  return bytes;
}
