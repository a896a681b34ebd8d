// The three games once more, as plainly as they can be put and with none of the product's code.
// A record is `{ moves, draft, scores, over, late, clued }`. `puzzle` is what the element's `state`
// shows with `debug`, and its `day`.
import { sourcesOf } from '../../words/tools/lists.js';

const sources = sourcesOf('en');
export const FIVES = sources.words('allowed-5.txt');
const NEWEST = new Set([3, 4, 5].flatMap((length) => sources.words(`allowed-${length}.txt`)));
const CHANGES = new Map(
  [3, 4, 5]
    .flatMap((length) => sources.changes(`allowed-${length}`))
    .map((change) => [change.word, change]),
);

/** The ladder and Squares take up a change on its day. Five Letters does at once. */
function isWordOn(day, word) {
  const change = CHANGES.get(word);
  return change && change.day > day ? change.action === 'remove' : NEWEST.has(word);
}

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const FIVE = [0, 1, 2, 3, 4];

const entering = (word) => [...word, 'Enter'];
const clearing = ({ draft }) => [...draft].map(() => 'Backspace');

function finish(record, score) {
  record.scores.push(score);
  record.over = true;
}

/** Gives the word that a key has just entered, if it `fits`. */
function type(record, key, length, fits) {
  const word = record.draft;
  if (key === 'Backspace') record.draft = word.slice(0, -1);
  else if (key !== 'Enter') record.draft = (word + (key === 'Space' ? '_' : key)).slice(0, length);
  else if (word.length === length && fits(word)) {
    record.moves.push(word);
    record.draft = '';
    return word;
  }
}

function giveUp(record) {
  record.draft = '';
  finish(record, null);
}

/** Space is the page's until a word is begun. */
function strayInRow({ draft }, dice) {
  if (draft && dice.chance(0.3)) return 'Space';
  return dice.pick([...'aeinrst', 'Backspace', 'Enter']);
}

const guess = {
  press(record, { answer }, key) {
    if (key === 'give up from the menu') return giveUp(record);
    if (key === 'clue') {
      record.clued = true;
      return;
    }
    const fits = (guessed) => NEWEST.has(guessed) && !record.moves.includes(guessed);
    const word = type(record, key, 5, fits);
    if (word === answer) finish(record, record.moves.length);
    else if (record.moves.length === 6) finish(record, null);
  },
  move(record, { answer, hasClue }, dice) {
    if (hasClue && !record.clued && dice.chance(0.3)) return ['clue'];
    if (dice.chance(0.08)) return ['give up from the menu'];
    const isRepeat = record.moves.length > 0 && dice.chance(0.2);
    const miss = dice.pick(isRepeat ? record.moves : FIVES);
    return [...clearing(record), ...entering(dice.chance(0.35) ? answer : miss)];
  },
  stray: strayInRow,
};

const neighbours = (day, word) =>
  [...word]
    .flatMap((_, at) => ALPHABET.map((letter) => word.slice(0, at) + letter + word.slice(at + 1)))
    .filter((next) => next !== word && isWordOn(day, next));

/** The words that can be played next: those one letter from the top, and not yet on the ladder. */
function choices({ moves }, { start, day }) {
  const rungs = [start, ...moves];
  return neighbours(day, rungs.at(-1)).filter((word) => !rungs.includes(word));
}

/** The first of some words that a search from the target comes to. */
function nearest(words, { target, day }) {
  const reached = new Set([target]);
  for (const word of reached) {
    if (words.includes(word)) return word;
    for (const next of neighbours(day, word)) reached.add(next);
  }
}

const ladder = {
  press(record, puzzle, key) {
    if (key === 'give up') return giveUp(record);
    const word = type(record, key, 4, (next) => choices(record, puzzle).includes(next));
    if (word === puzzle.target) finish(record, record.moves.length - puzzle.par);
  },
  move(record, puzzle, dice) {
    const words = choices(record, puzzle);
    if (dice.chance(0.05) || !words.length) return ['give up'];
    const word = dice.chance(0.85) ? nearest(words, puzzle) : dice.pick(words);
    return [...clearing(record), ...entering(word)];
  },
  stray: strayInRow,
};

const letterAt = ({ moves }, cell) => moves.find((move) => move.slice(1) === `${cell}`)?.[0];

export function points(record, day) {
  const lines = FIVE.flatMap((line) => [
    FIVE.map((at) => 5 * line + at),
    FIVE.map((at) => 5 * at + line),
  ]);
  const texts = lines.map((cells) => cells.map((cell) => letterAt(record, cell)).join(''));
  const parts = (text) => FIVE.flatMap((from) => FIVE.map((to) => text.slice(from, to + 1)));
  const longest = (text) =>
    Math.max(...parts(text).map((part) => (isWordOn(day, part) ? part.length : 0)));
  return texts.reduce((sum, text) => sum + longest(text), 0);
}

const squares = {
  press(record, { dealt, day }, key) {
    const isDealt = record.moves.length % 2 === 1;
    if (key === 'draw') {
      if (isDealt) record.draft = dealt[(record.moves.length - 1) / 2];
    } else if (typeof key === 'string') {
      if (!isDealt) record.draft = key === 'Backspace' ? '' : key;
    } else if (record.draft && !letterAt(record, key)) {
      record.moves.push(record.draft + key);
      record.draft = '';
      if (record.moves.length === 25) finish(record, points(record, day));
    }
  },
  move: (record, _puzzle, dice) => [
    record.moves.length % 2 ? 'draw' : dice.pick([...'aeeiostrn']),
    dice.pick([...Array(25).keys()].filter((cell) => !letterAt(record, cell))),
  ],
  stray: (_record, dice) => dice.pick([...'aet', 'Backspace', 'draw', 0, 7, 12, 24]),
};

/** `press` changes a record, `move` gives the keys of a sensible move, and `stray` any key. */
export const BOARDS = { guess, ladder, squares };
