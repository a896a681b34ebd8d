// The identifier under which readers' browsers keep a list's results.

/** Sixteen random hexadecimal digits. */
export function newListId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
