// Reads a publisher's own answers, or says what is wrong with them.
import { fold, isPlain } from '../../../engine/fold.js';
import {
  decode,
  excerpt,
  readEntries,
  WordFileFault,
  type Entry,
} from '../../../word-files/entries.js';
import type { ListSentences } from './en.js';
import { isVeiled, unveil } from './veil.js';

export { veil } from './veil.js';

export const MAX_BYTES = 1_048_576;
export const MAX_WORDS = 10_000;

/** A veil makes a list a third longer, so this is the most that is worth fetching. */
export const MAX_VEILED_BYTES = 1.5 * MAX_BYTES;

export interface ListWord {
  /** Folded. */
  word: string;
  /** As the publisher wrote it. */
  spelling: string;
  meaning?: string;
}

/** The text of a list, unveiled if need be. */
function open(source: string | Uint8Array, sentences: ListSentences): string {
  if (source.length > MAX_VEILED_BYTES) throw new Error(sentences.tooLarge);
  const text = typeof source === 'string' ? source : decode(source);
  const veiled = isVeiled(text);
  const bytes = veiled
    ? unveil(text)
    : typeof source === 'string'
      ? new TextEncoder().encode(source)
      : source;
  if (!bytes) throw new Error(sentences.damaged);
  if (bytes.length > MAX_BYTES) throw new Error(sentences.tooLarge);
  return veiled ? new TextDecoder().decode(bytes) : text;
}

function toWord({ line, text, definition }: Entry, sentences: ListSentences): ListWord {
  const word = fold(text);
  if (!text) throw new Error(sentences.missing(line));
  if (text.includes(' ')) throw new Error(sentences.phrase(line, excerpt(text)));
  if (!isPlain(word)) throw new Error(sentences.letters(line, excerpt(text)));
  if (word.length < 4 || word.length > 7)
    throw new Error(sentences.length(line, excerpt(text), word.length));
  return definition ? { word, spelling: text, meaning: definition } : { word, spelling: text };
}

/** The answers in the order given, from text, a file's bytes or a veil. The message of any error is a sentence for the publisher. */
export function readList(source: string | Uint8Array, sentences: ListSentences): ListWord[] {
  try {
    const entries = readEntries(open(source, sentences));
    if (!entries.length) throw new Error(sentences.empty);
    if (entries.length > MAX_WORDS) throw new Error(sentences.tooMany);
    return entries.map((entry) => toWord(entry, sentences));
  } catch (error) {
    throw error instanceof WordFileFault
      ? new Error(sentences[error.code](error.line, excerpt(error.text)), { cause: error })
      : error;
  }
}
