// How words are printed in sentences and routes. Tiles have no accents, as the keys have none.
import type { LadderWords } from './words.js';

export interface Spelling {
  /** In lower case, with its accents. */
  of(word: string): string;
  /** The same in capitals. */
  capitals(word: string): string;
  /** A few words on what it means, if many players would wonder. */
  gloss(word: string): string | undefined;
}

export function spellingFrom(spellings: LadderWords['spellings']): Spelling {
  const of = (word: string): string => spellings[word]?.[0] ?? word;
  return {
    of,
    capitals: (word) => of(word).toUpperCase(),
    gloss: (word) => spellings[word]?.[1],
  };
}
