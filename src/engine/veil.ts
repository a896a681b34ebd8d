// A form of a text that cannot be read at a glance. It hides spoilers, and keeps no secret.

const PREFIX = 'veiled:';

/** Tells a list that was cut short or altered, which could otherwise pass for another list. */
function checksum(code: string): string {
  let sum = 1;
  for (let index = 0; index < code.length; index++)
    sum = (sum * 131 + code.charCodeAt(index)) % 1_679_609;
  return sum.toString(36).padStart(4, '0');
}

/** `veiled:`, the text's UTF-8 as base64url, a full stop and a checksum. */
export function veil(text: string): string {
  const bytes = [...new TextEncoder().encode(text)]
    .map((byte) => String.fromCharCode(byte))
    .join('');
  const code = btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${PREFIX}${code}.${checksum(code)}`;
}

export const isVeiled = (text: string): boolean => text.trimStart().startsWith(PREFIX);

/** The bytes behind a veil, or nothing if it is damaged. White space in it does no harm. */
export function unveil(text: string): Uint8Array | undefined {
  const body = text.replace(/\s/g, '').slice(PREFIX.length);
  const [, code, sum] = /^([\w-]*)\.(\w+)$/.exec(body) ?? [];
  if (!sum || sum !== checksum(code)) return undefined;
  // No base64 text has this length, and `atob` would throw.
  if (code.length % 4 === 1) return undefined;
  return Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );
}

/** The text of a value that may be plain or veiled, or nothing if its veil is damaged. */
export function plainText(value: string): string | undefined {
  if (!isVeiled(value)) return value;
  const bytes = unveil(value);
  return bytes && new TextDecoder().decode(bytes);
}
