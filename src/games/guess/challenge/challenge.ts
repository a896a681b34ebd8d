// The puzzle behind a friend's link.
import { acceptingAnswers } from '../lengths.js';
import type { ListExtra } from '../list-source.js';
import { readChallenge } from './code.js';
import type { Sentences } from './en.js';

export default (strings: Sentences): ListExtra =>
  async (setup, ordinary) => {
    const challenge = setup.choice.challenge!;
    const word = readChallenge(challenge);
    if (!word) throw new Error(strings.damaged);
    const words = await acceptingAnswers(ordinary, [word], setup);
    const list = { ...words, challenge, answer: () => word };
    if (words.isListed(word)) return list;
    // A word that we do not list may be a name, so the friend must be free to try other names.
    return { ...list, accepts: () => true, takesAnyLetters: () => true };
  };
