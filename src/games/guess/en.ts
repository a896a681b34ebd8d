// What Five Letters says in English.
const NUMBERS = [
  'no',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
];
const PRAISE = ['Uncanny', 'Brilliant', 'Lovely', 'Well done', 'Got there', 'Just in time'];

const en = {
  next: 'Next word in',
  legend: { green: 'right place', yellow: 'wrong place', grey: 'not in the word' },
  opening: (length: number): string => `Guess the ${NUMBERS[length]}-letter word.`,
  reminder: 'Square: right place. Circle: wrong place.',
  won: (guesses: number): string => `${PRAISE[guesses - 1]}! Solved in ${NUMBERS[guesses]}.`,
  lost: (answer: string): string => `Not this time. The word was ${answer}.`,
  anyLetters: (length: number): string => `Any ${NUMBERS[length]} letters are accepted as a guess.`,
  repeated: 'You have played that word already',
  withClue: 'with the clue',
  unknown: 'Not in word list',
  short: (length: number): string => `Not in word list: ${NUMBERS[length]} letters are needed`,
  green: (position: number, letter: string): string =>
    `${position}${['st', 'nd', 'rd'][position - 1] ?? 'th'} letter must be ${letter}`,
  yellow: (letter: string, count: number): string =>
    `Guess must contain ${count > 1 ? `${NUMBERS[count]} ${letter}s` : letter}`,
  solvedIn: (guesses: number): string => `solved in ${guesses} of 6 guesses`,
  unsolved: 'not solved in 6 guesses',
  givenUp: 'given up',
  inHardMode: 'in hard mode',
  chart: 'Guesses needed',
  help:
    'Find the word in six guesses. Each guess must be a word, ' +
    'and its marks show how close you are.',
  example: {
    guess: 'crown',
    answer: 'cheer',
    lines: [
      'Square: C is in the right place.',
      'Circle: R is in the word, elsewhere.',
      'Struck out: O, W and N are not in it.',
    ],
  },
  editions: {
    weekend: 'Weekend edition',
    animals: 'Theme: animals',
    food: 'Theme: food',
    space: 'Theme: space',
  },
  challenge: 'Challenge a friend',
};

export type Sentences = typeof en;
export default en;
