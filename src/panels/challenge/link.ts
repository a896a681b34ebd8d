// Checks the word of a challenge, and makes the link that a player sends to a friend.
import type { LoadExtra } from '../../engine/extras.js';
import { isAmongPacked } from '../../engine/lexicon.js';
import { writeChallenge } from '../../games/guess/challenge/code.js';
import type { Lang } from '../../languages/languages.js';

/** Parameters that say where the maker was, or that would give the word away. */
const MAKERS_OWN = ['challenge', 'debug', 'edition', 'mode', 'day'];

/** `unknowable` is for a length of which we have no list. */
export async function checkWord(
  word: string,
  lang: Lang,
  load: LoadExtra,
): Promise<'listed' | 'unlisted' | 'unknowable'> {
  const { length } = word;
  if (length !== 4 && length !== 5 && length !== 6) return 'unknowable';
  const { packed } = (await load(`words-${length}-${lang}`)).lexicon;
  return isAmongPacked(packed, word) ? 'listed' : 'unlisted';
}

export function challengeLink(lang: string, word: string): string {
  const url = new URL(location.href);
  const query = url.searchParams;
  // `from` is also the first day of a writer's list, whose page the friend should still get.
  if (query.has('edition') && !query.has('words') && !query.has('words-src')) query.delete('from');
  // Deleting rewrites the whole query, so a page's own is left alone where possible.
  for (const name of MAKERS_OWN) if (query.has(name)) query.delete(name);
  url.hash = `five-challenge=${writeChallenge(lang, word)}`;
  return url.href;
}
