// The tables by which the plugin's PHP reads a word. They are made by asking the element's own code.
import { alphabetOf, WORD_LANGUAGES } from '../../src/languages/alphabets.js';
import { ENGLISH, lettersOf, LONGEST, readAnswer, SHORTEST } from '../../src/languages/letters.js';

const LETTER = /(?=\p{L})[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
/** Whatever might stand in a word without being played, such as a hyphen or a loose accent. */
const BETWEEN_LETTERS = /[\s\p{P}\p{Cf}\p{Lm}\p{M}]/u;

/** What a character is played as, best first: an alphabet takes the first that it can spell. */
function spellingsOf(character: string, allLetters: string): string[] {
  const spellings: string[] = [];
  let letters = allLetters;
  for (;;) {
    const spelling = lettersOf(character, { ...ENGLISH, letters });
    const isSpelt = [...spelling].every((letter) => letters.includes(letter));
    if (!spelling || !isSpelt) return spellings;
    spellings.push(spelling);
    letters = letters.replace(spelling[0], '');
  }
}

function isSteppedOver(character: string): boolean {
  const read = readAnswer(`a${character}a`, ENGLISH);
  return 'answer' in read && read.answer === 'aa';
}

export function letterTables(): object {
  const alphabets = WORD_LANGUAGES.map((tag) => alphabetOf(tag)!);
  const allLetters = [...new Set(alphabets.flatMap(({ letters }) => [...letters]))].join('');
  const spellings: Record<string, string[]> = {};
  for (let code = 0; code <= 0xffff; code++) {
    const character = String.fromCharCode(code);
    if (LETTER.test(character) || allLetters.includes(character)) {
      spellings[character] = spellingsOf(character, allLetters);
    } else if (BETWEEN_LETTERS.test(character) && isSteppedOver(character)) {
      spellings[character] = [''];
    }
  }
  const byLanguage = alphabets.map((alphabet) => [
    alphabet.lang,
    { letters: alphabet.letters, smallI: lettersOf('I', alphabet) },
  ]);
  return {
    shortest: SHORTEST,
    longest: LONGEST,
    spellings,
    alphabets: Object.fromEntries(byLanguage),
  };
}
