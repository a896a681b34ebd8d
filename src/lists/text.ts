// Turns a source into text: within its limit, decoded as it is labelled, and unveiled.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { isVeiled, unveil } from '../engine/veil.js';
import { MAX_BYTES, MAX_VEILED_BYTES } from './model.js';
import type { Doubt, ReadOptions, Refusal } from './reading.js';

type EncodingDoubt = Extract<Doubt, { kind: 'encoding' }>;

const MOST_LINES_SHOWN = 5;

/** What older spreadsheets save, by the writer's language. The first row is for any other. */
const OLD_ENCODINGS: [languages: string, encodings: string[]][] = [
  ['', ['windows-1252', 'macintosh']],
  ['bs cs hr hu pl ro sk sl sq sr-Latn', ['windows-1250', 'iso-8859-2']],
  ['be bg mk ru sr uk', ['windows-1251', 'x-mac-cyrillic']],
  ['el', ['windows-1253']],
  ['az tr', ['windows-1254']],
  ['et lt lv', ['windows-1257']],
];

/** By a byte-order mark, else in the encoding named. Nothing if the bytes are not in it. */
export function decode(bytes: Uint8Array, encoding = 'utf-8'): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A workbook, a PDF or the like. A stray control character passes. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 2000);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return /^(PK\p{Cc}{2}|%PDF-|\{\\rtf)/u.test(start) || controls > 2 + start.length / 50;
}

function likelyEncodings(lang: string): string[] {
  const own = OLD_ENCODINGS.filter(([languages]) => languages.split(' ').includes(lang));
  return [...new Set([...own, ...OLD_ENCODINGS].flatMap(([, encodings]) => encodings))];
}

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** Shows the lines that did not decode as each likely encoding has them, for the writer to choose. */
function encodingDoubt(bytes: Uint8Array, lang: string): EncodingDoubt | Refusal {
  const spoilt = new TextDecoder().decode(bytes);
  if (getBOMEncoding(bytes)) return 'mixedEncodings';
  if (isBinary(spoilt.replaceAll('\0', ''))) return 'binary';
  const lines = linesOf(spoilt);
  const bad = [...lines.keys()].filter((index) => /[\0\ufffd]/.test(lines[index]));
  const isWide = bytes.includes(0);
  const texts = new Set<string>();
  const choices = (isWide ? ['utf-16le', 'utf-16be'] : likelyEncodings(lang)).flatMap(
    (encoding) => {
      const text = decode(bytes, encoding);
      if (text === undefined || isBinary(text) || texts.has(text)) return [];
      texts.add(text);
      const decoded = linesOf(text);
      const shown = isWide ? decoded : bad.map((index) => decoded[index]);
      return { encoding, lines: shown.slice(0, MOST_LINES_SHOWN) };
    },
  );
  const [first = 0] = bad;
  if (!choices.length) return 'binary';
  return { kind: 'encoding', line: first + 1, text: lines[first].replaceAll('\0', ''), choices };
}

/** The text, or a doubt about its encoding, or why there is none. */
export function textOf(
  source: string | Uint8Array,
  { alphabet, encoding, answers, limits }: ReadOptions,
): { text: string; isVeiled: boolean } | EncodingDoubt | Refusal {
  const mostBytes = limits?.bytes ?? MAX_BYTES;
  if (source.length > Math.max(mostBytes, MAX_VEILED_BYTES)) return 'tooLarge';
  const label = answers?.encoding || encoding || undefined;
  if (label && !normalizeEncoding(label)) return 'badEncoding';

  const text = typeof source === 'string' ? source : decode(source, label);
  if (text === undefined || isBinary(text)) {
    return typeof source === 'string' ? 'binary' : encodingDoubt(source, alphabet.lang);
  }
  if (/^\s*<(!doctype|!--|\?xml|html|head|body|meta|script|table|div)/i.test(text)) return 'html';
  if (!isVeiled(text)) {
    const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
    return bytes.length > mostBytes ? 'tooLarge' : { text, isVeiled: false };
  }

  const bytes = unveil(text);
  if (bytes && bytes.length > mostBytes) return 'tooLarge';
  const plain = bytes && decode(bytes);
  return plain === undefined ? 'damaged' : { text: plain, isVeiled: true };
}
