// A challenge's code: a word that cannot be read at a glance, with check digits. A programmer can
// still read it.
import { hash, mulberry32 } from '../../../engine/random.js';

const CHECK_DIGITS = 4;
const BASE = 36;

const checkOf = (word: string): string =>
  (hash(word) % BASE ** CHECK_DIGITS).toString(BASE).padStart(CHECK_DIGITS, '0');

/**
 * Turns each character forward or back through 0 to z, by an amount that the check digits decide.
 */
function turn(text: string, check: string, direction: 1 | -1): string {
  const random = mulberry32(hash(check));
  const turned = (character: string): number =>
    parseInt(character, BASE) + BASE + direction * (1 + Math.floor(random() * (BASE - 1)));
  return [...text].map((character) => (turned(character) % BASE).toString(BASE)).join('');
}

/** The code starts with the word's language, which decides the guesses that are accepted. */
export const writeChallenge = (lang: string, word: string): string => {
  const check = checkOf(lang + word);
  return `${lang}-${check}${turn(word, check, 1)}`;
};

/** The word in a code, or nothing if the code is damaged. */
export function readChallenge(code: string): string | undefined {
  const [, lang, check, turned] = /^([a-z]{2})-([\da-z]{4})([\da-z]{4,7})$/.exec(code) ?? [];
  const word = turned && turn(turned, check, -1);
  return word && /^[a-z]+$/.test(word) && checkOf(lang + word) === check ? word : undefined;
}
