// Makes the link that a player sends to challenge a friend.
import type { LoadExtra } from '../../engine/extras.js';
import { unpack } from '../../engine/lexicon.js';
import { writeChallenge } from '../../games/guess/challenge/code.js';

import { loadWords } from '../../session/game-extras.js';

/** At a length with no list, any letters are a word. */
export async function isAccepted(word: string, load: LoadExtra): Promise<boolean> {
  const { length } = word;
  if (length !== 4 && length !== 5 && length !== 6) return true;
  const { packed } = await loadWords(load, length);
  return unpack(packed).includes(word);
}

export function challengeLink(lang: string, word: string): string {
  const url = new URL(location.href);
  // One would win over the link's own code, and the other would give the word away.
  for (const name of ['challenge', 'debug'])
    if (url.searchParams.has(name)) url.searchParams.delete(name);
  url.hash = `five-challenge=${writeChallenge(lang, word)}`;
  return url.href;
}
