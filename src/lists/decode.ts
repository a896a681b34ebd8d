// Turns a file's bytes into text, whichever program saved it.
import { WordFileFault } from './fault.js';

/**
 * What Windows-1252 has from 0x80 to 0x9f. Node 20 decodes that range as Latin-1, which has only
 * controls there.
 */
const WINDOWS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Mac Roman's ç, é, è, ê and ù, as they come out when taken for Windows-1252. */
const MAC_LETTERS = /[\x8dŽ\x8f\x90\x9d]/;

const read = (bytes: Uint8Array, encoding: string): string =>
  new TextDecoder(encoding).decode(bytes);

/** UTF-16 shows by its byte-order mark, or by the zero in every other byte of Latin text. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 1000);
  const zeros = (side: number): boolean =>
    start.filter((byte, index) => !byte && index % 2 === side).length > start.length / 4;
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';
  if ((start[0] === 0xff && start[1] === 0xfe) || zeros(1)) return 'utf-16le';
  return zeros(0) ? 'utf-16be' : undefined;
}

/**
 * UTF-8, but for the lines that cannot be: a file that was edited on two systems holds both kinds.
 */
function readNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const lines = read(bytes, 'utf-8').split('\n');
    const isSpoilt = (index: number): boolean => lines[index].includes('\ufffd');
    const windows = read(bytes, 'latin1')
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS[control.charCodeAt(0) - 0x80])
      .split('\n');
    const isMac = windows.some((line, index) => isSpoilt(index) && MAC_LETTERS.test(line));
    const legacy = isMac ? read(bytes, 'macintosh').split('\n') : windows;
    return lines.map((line, index) => (isSpoilt(index) ? legacy[index] : line)).join('\n');
  }
}

/**
 * Throws a fault for a web page, or for what only a binary file holds. A stray control character
 * passes.
 */
export function requireText(text: string): void {
  const start = text.slice(0, 2000);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (/^(PK\p{Cc}{2}|%PDF-|\{\\rtf)/u.test(start) || controls > 2 + start.length / 50)
    throw new WordFileFault('binary');
  if (/^\s*<(!doctype|!--|\?xml|html|head|body|meta|script|table|div)/i.test(start))
    throw new WordFileFault('html');
}

/**
 * Reads UTF-8, UTF-16, Windows-1252 or Mac Roman. Throws a `WordFileFault` for a binary file or a
 * web page.
 */
export function decode(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  const text = wide ? read(bytes, wide) : readNarrow(bytes);
  requireText(text);
  return text;
}
