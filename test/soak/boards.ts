// The three games once more, as plainly as they can be put and with none of the product's code.
// A record is `{ moves, draft, scores, over, late }`; `puzzle` is what the element's `state` shows with `debug`.
import { listed } from '../games/support.js';

const [THREES, FOURS, FIVES] = [3, 4, 5].map((length) => listed('en', `allowed-${length}.txt`));
const WORDS = new Set([...THREES, ...FOURS, ...FIVES]);
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const FIVE = [0, 1, 2, 3, 4];

const entering = (word) => [...word, 'Enter'];
const clearing = ({ draft }) => [...draft].map(() => 'Backspace');

function finish(record, score) {
  record.scores.push(score);
  record.over = true;
}

/** Gives the word that a key has just entered, if it is listed and `fits`. */
function type(record, key, length, fits = (word) => !!word) {
  const word = record.draft;
  if (key === 'Backspace') record.draft = word.slice(0, -1);
  else if (key !== 'Enter') record.draft = (word + key).slice(0, length);
  else if (word.length === length && WORDS.has(word) && fits(word)) {
    record.moves.push(word);
    record.draft = '';
    return word;
  }
}

const guess = {
  press(record, { answer }, key) {
    const word = type(record, key, 5);
    if (word === answer) finish(record, record.moves.length);
    else if (record.moves.length === 6) finish(record, null);
  },
  move: (record, { answer }, dice) => [
    ...clearing(record),
    ...entering(dice.chance(0.3) ? answer : dice.pick(FIVES)),
  ],
  strays: [...'aeinrst', 'Backspace', 'Enter'],
};

const neighbours = (word) =>
  [...word]
    .flatMap((_, at) => ALPHABET.map((letter) => word.slice(0, at) + letter + word.slice(at + 1)))
    .filter((next) => next !== word && WORDS.has(next));

/** For each word, the next one on a shortest way to the usual target. */
const ONWARD = new Map([['poop', '']]);
for (const word of ONWARD.keys())
  for (const next of neighbours(word)) if (!ONWARD.has(next)) ONWARD.set(next, word);

const ladder = {
  press(record, { start, target, par }, key) {
    if (key === 'give up') {
      record.draft = '';
      return finish(record, null);
    }
    const word = type(record, key, 4, (next) =>
      neighbours(record.moves.at(-1) ?? start).includes(next),
    );
    if (word === target) finish(record, record.moves.length - par);
  },
  move(record, { start }, dice) {
    const top = record.moves.at(-1) ?? start;
    if (dice.chance(0.05)) return ['give up'];
    return [
      ...clearing(record),
      ...entering(dice.chance(0.85) ? ONWARD.get(top) : dice.pick(neighbours(top))),
    ];
  },
  strays: guess.strays,
};

const letterAt = ({ moves }, cell) => moves.find((move) => move.slice(1) === `${cell}`)?.[0];

function points(record) {
  const lines = FIVE.flatMap((line) => [
    FIVE.map((at) => 5 * line + at),
    FIVE.map((at) => 5 * at + line),
  ]);
  const texts = lines.map((cells) => cells.map((cell) => letterAt(record, cell)).join(''));
  const parts = (text) => FIVE.flatMap((from) => FIVE.map((to) => text.slice(from, to + 1)));
  const longest = (text) =>
    Math.max(...parts(text).map((part) => (WORDS.has(part) ? part.length : 0)));
  return texts.reduce((sum, text) => sum + longest(text), 0);
}

const squares = {
  press(record, { dealt }, key) {
    const isDealt = record.moves.length % 2 === 1;
    if (key === 'draw')
      record.draft = isDealt ? dealt[(record.moves.length - 1) / 2] : record.draft;
    else if (typeof key === 'string')
      record.draft = isDealt ? record.draft : key === 'Backspace' ? '' : key;
    else if (record.draft && !letterAt(record, key)) {
      record.moves.push(record.draft + key);
      record.draft = '';
      if (record.moves.length === 25) finish(record, points(record));
    }
  },
  move: (record, _puzzle, dice) => [
    record.moves.length % 2 ? 'draw' : dice.pick([...'aeeiostrn']),
    dice.pick([...Array(25).keys()].filter((cell) => !letterAt(record, cell))),
  ],
  strays: [...'aet', 'Backspace', 'draw', 0, 7, 12, 24],
};

/** `press` changes a record; `move` gives the keys of a sensible next move; `strays` are keys to press at random. */
export const BOARDS = { guess, ladder, squares };
