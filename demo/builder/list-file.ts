// Opens a word list from a file into its box, and saves the box as a file.
import { decode, WordFileFault } from '../../src/word-files/entries.js';
import type { ListSentences } from '../../src/games/guess/list/en.js';
import { MAX_VEILED_BYTES } from '../../src/games/guess/list/read.js';
import { make } from '../common/dom.js';

/** A file's text, whichever program saved it. The message of any error is a sentence for the publisher. */
export async function openList(file: File, strings: ListSentences): Promise<string> {
  if (file.size > MAX_VEILED_BYTES) throw new Error(strings.tooLarge);
  try {
    return decode(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw error instanceof WordFileFault
      ? new Error(strings[error.code](error.line, error.text), { cause: error })
      : error;
  }
}

export function saveList(text: string): void {
  const href = URL.createObjectURL(new Blob([text, '\n'], { type: 'text/plain' }));
  make('a', { href, download: 'words.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
