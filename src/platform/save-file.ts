// Hands the visitor a file that the page has made.

/** Long enough for a browser that asks where to save. */
const KEEP_ADDRESS_MS = 60_000;

export function saveFile(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
