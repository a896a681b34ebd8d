// Ways through each game that hold whatever the day has dealt.
import { wordsOn } from '../../../src/engine/lexicon.js';
import { activate, play, push, spell } from './input.js';
import { parts, tiles } from './roles.js';

/** Six accepted guesses, none of them the answer. */
export const misses = (answer) =>
  ['about', 'house', 'light', 'money', 'world', 'music', 'river']
    .filter((word) => word !== answer)
    .slice(0, 6);

/** The answer of a guessing game, with or without `debug`. */
export function answerOf(game) {
  const { debug } = game;
  game.debug = true;
  const { answer } = game.state.puzzle;
  game.debug = debug;
  return answer;
}

export const win = (game) => play(game, answerOf(game));

/** The ladder's words on a day, from the community service's copy, which has their dates. */
export async function fourLetterWords(lang, day = 0): Promise<string[]> {
  const { SQUARES } = await import('../../../src/generated/tally.js');
  const [, fourLetters] = SQUARES[lang].lexicons;
  return wordsOn(fourLetters, day);
}

/** Every string that is one letter away. */
export const changesOf = (word): string[] =>
  [...word].flatMap((own, index) =>
    [...'abcdefghijklmnopqrstuvwxyz'.replace(own, '')].map(
      (letter) => word.slice(0, index) + letter + word.slice(index + 1),
    ),
  );

/** The moves of a shortest route from a ladder's start. */
export async function routeOf({ state: { lang, day, puzzle } }): Promise<string[]> {
  const unseen = new Set(await fourLetterWords(lang, day));
  const routes = new Map([[puzzle.start, [] as string[]]]);
  for (const [from, route] of routes) {
    if (from === puzzle.target) return route;
    for (const word of changesOf(from))
      if (unseen.delete(word) && !routes.has(word)) routes.set(word, [...route, word]);
  }
  throw new Error(`No route from ${puzzle.start}.`);
}

/** The 13 letters that the player picks in Squares. Two rows are words in both languages. */
export const PICKS = 'tableimageset';

/** Picked letters fill the first and third rows, dealt ones the rows beneath, and both the last. */
export const cellOf = (turn) =>
  turn < 20 ? turn - (turn % 10) + 5 * (turn % 2) + ((turn % 10) >> 1) : turn;

/** Plays Squares on, up to a number of moves. */
export async function fillGrid(game, moves = 25, picks = PICKS) {
  for (let turn = game.state.moves.length; turn < moves; turn++) {
    await (turn % 2 ? activate(parts(game, 'draw')[0]) : spell(game, picks[turn / 2]));
    await activate(tiles(game)[cellOf(turn)]);
  }
}

/** Wins whichever game is on. */
export async function finish(game) {
  if (game.state.game === 'guess') await win(game);
  else if (game.state.game === 'ladder') await play(game, ...(await routeOf(game)));
  else await fillGrid(game);
}

/** Makes the first move of whichever game is on. */
export async function begin(game) {
  if (game.state.game === 'guess')
    await play(game, game.state.lang === 'fr' ? 'avons' : misses(answerOf(game))[0]);
  else if (game.state.game === 'ladder') await play(game, (await routeOf(game))[0]);
  else await fillGrid(game, 1);
}

export async function giveUp(game) {
  await push(game, 'Give up');
  await push(game, 'Really give up?');
}

export const GAMES = ['guess', 'ladder', 'squares'];
