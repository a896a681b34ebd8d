// Reads streams of unknown length without trusting them.

/** Reads a stream to its end, or to one byte past a limit. */
export async function readUpTo(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  limit: number,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  void reader.cancel();
  return new Uint8Array(await new Blob(chunks).slice(0, limit + 1).arrayBuffer());
}
