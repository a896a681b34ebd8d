// The series of puzzles that a walk plays. In each, a puzzle's `turn` is its number.
import { FIVES } from './boards.js';

const DAY = 86_400_000;
const FIRST_DAY = Date.parse('2026-01-01');

export const dayIn = (timeZone, now) =>
  (Date.parse(new Date(now).toLocaleDateString('sv', { timeZone })) - FIRST_DAY) / DAY;

/** A writer's words, with more of them than any walk gets through. */
const WORDS = FIVES.filter((_, index) => index % 10 === 0).slice(0, 300);

const LIST = {
  words: ['word,clue', ...WORDS.map((word) => `${word},A clue`)].join('\n'),
  'list-id': 'soak',
  clues: 'asked',
};

/** What the id of that list becomes in a storage key. */
const LIST_KEY = '1rmshe3';

const daily = (game) => ({
  game,
  attributes: { game },
  keyOf: (turn) => `five.${game}.en.${turn}`,
  turnOn: (day) => day,
  opensOn: (turn) => turn,
});

function weekly(from) {
  const opensOn = (turn) => from + 7 * (turn - 1);
  const date = new Date(FIRST_DAY + from * DAY).toISOString().slice(0, 10);
  return {
    game: 'guess',
    answers: WORDS,
    attributes: { ...LIST, schedule: 'weekly', from: date },
    keyOf: (turn) => `five.guess.en.series-${LIST_KEY}.${turn}`,
    turnOn: (day) => Math.max(0, Math.floor((day - from) / 7) + 1),
    opensOn,
  };
}

const sequence = {
  game: 'guess',
  answers: WORDS,
  isUndated: true,
  attributes: { ...LIST, schedule: 'sequence' },
  keyOf: (turn) => `five.guess.en.sequence-${LIST_KEY}.${turn}`,
};

/** Each series by its name. The weekly list reaches its third issue the day after the start. */
export const seriesFrom = (start): Record<string, any> => ({
  guess: daily('guess'),
  ladder: daily('ladder'),
  squares: daily('squares'),
  weekly: weekly(dayIn('UTC', start) - 13),
  sequence,
});
