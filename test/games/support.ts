// Opens the shipped games and plays them, for the tests of the engine and the games.
import assert from 'node:assert/strict';
import { begin, press } from '../../src/engine/player.js';
import { ENGLISH, FRENCH } from '../../src/languages/letters.js';
import { sourcesOf } from '../../words/tools/lists.js';

/**
 * Options for a property test: always the same cases, and as many as FUZZ_RUNS asks for if that is
 * more.
 */
export const runs = (numRuns = 200) => ({
  seed: 2026,
  numRuns: Math.max(numRuns, Number(process.env.FUZZ_RUNS) || 0),
});

const arrived = new Map();

export async function extra(name) {
  const address = new URL(`../../src/generated/extras/${name}.js`, import.meta.url).href;
  arrived.set(name, (await import(address)).default);
  return arrived.get(name);
}

export const setupOf = async (lang, day = 358, choice = {}) => ({
  choice,
  day,
  timeZone: 'Europe/London',
  lang,
  alphabet: lang === 'fr' ? FRENCH : ENGLISH,
  load: extra,
  peek: (name) => arrived.get(name),
  inSlices: async () => {},
  strings: await extra(`sentences-${lang}`),
  moreStrings: () => extra(`more-sentences-${lang}`),
  reworded: (_name, sentences) => sentences,
  badValue: (attribute, takes) => new Error(`${attribute} takes ${takes}`),
});

/** A game whose accepted words have arrived. */
export async function open(name, lang, day = 358, choice?, more = {}) {
  const module = await extra(name === 'guess' ? name : `${name}-${lang}`);
  const game = await module.open({ ...(await setupOf(lang, day, choice)), ...more });
  await game.loadWords?.(game.start(game.deal(day)));
  return game;
}

/** The words of some source files. */
export const listed = (lang, ...files) => files.flatMap((file) => sourcesOf(lang).words(file));

/** Six accepted English words, for a game that is to be lost. */
export const MISSES = ['crown', 'house', 'light', 'money', 'world', 'music'];

/** The presses that play some words. */
export const typing = (...words) => words.flatMap((word) => [...word, 'enter']);

/**
 * Makes presses, from a puzzle's start or from a play under way. `refusals` holds what was turned
 * down.
 */
export function playing(game, from, inputs, hard = false) {
  let play = typeof from === 'string' ? begin(game, from) : from;
  const refusals = [];
  for (const input of inputs) {
    const outcome = press(game, play, input, hard ? ['hard'] : []);
    if (outcome?.refusal) refusals.push(outcome.refusal);
    play = outcome?.play ?? play;
  }
  return { save: play.save, board: play.board, refusals };
}

/** The presses that fill a Squares grid with some letters, among which are the dealt ones. */
export function filling(letters, dealt) {
  const free = [...letters];
  const take = (letter) => {
    const cell = free.indexOf(letter);
    assert.ok(cell >= 0, `${letters} lacks a dealt ${letter}`);
    free[cell] = '';
    return cell;
  };
  const drawn = [...dealt].map(take);
  return free
    .filter(Boolean)
    .flatMap((letter, turn) => [
      letter,
      take(letter),
      ...(turn < drawn.length ? ['draw', drawn[turn]] : []),
    ]);
}

/** The notes, without the pauses between them. */
export const notesOf = (notes) => [...notes].filter(Boolean);

/** What a generator returns. */
export function returned(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** The rows and then the columns of a Squares grid, with a space for an empty cell. */
export function linesOf(letters) {
  const line = (holds) =>
    letters.flatMap((letter, cell) => (holds(cell) ? letter || ' ' : [])).join('');
  const places = [0, 1, 2, 3, 4];
  return [
    ...places.map((row) => line((cell) => Math.floor(cell / 5) === row)),
    ...places.map((at) => line((cell) => cell % 5 === at)),
  ];
}
