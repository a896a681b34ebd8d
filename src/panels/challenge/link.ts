// Makes the link that a player sends to challenge a friend.
import { unpack, type Lexicon } from '../../engine/lexicon.js';
import { writeChallenge } from '../../games/guess/challenge/code.js';

/** The extra that holds the words of each length. */
const LISTS: Partial<Record<number, string>> = { 4: 'words-4', 5: 'guess', 6: 'words-6' };

/** At a length with no list, any letters are a word. */
export async function isAccepted(
  word: string,
  load: (name: string) => Promise<{ lexicon: Lexicon }>,
): Promise<boolean> {
  const list = LISTS[word.length];
  return !list || unpack((await load(list)).lexicon.packed).includes(word);
}

export function challengeLink(lang: string, word: string): string {
  const url = new URL(location.href);
  // One would win over the link's own code, and the other would give the word away.
  for (const name of ['challenge', 'debug'])
    if (url.searchParams.has(name)) url.searchParams.delete(name);
  url.hash = `five-challenge=${writeChallenge(lang, word)}`;
  return url.href;
}
