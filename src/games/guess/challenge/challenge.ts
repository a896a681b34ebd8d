// The puzzle behind a friend's link.
import { widen } from '../lengths.js';
import type { ListExtra } from '../words.js';
import { readChallenge } from './code.js';
import type { Sentences } from './en.js';

export default (strings: Sentences): ListExtra =>
  async (setup, ordinary) => {
    const challenge = setup.choice.challenge!;
    const word = readChallenge(challenge);
    if (!word) throw new Error(strings.damaged);
    return { ...(await widen(ordinary, [word], setup)), challenge, answer: () => word };
  };
