// Works out how to play any of the three games, from its public state and the word sources.
import { readFileSync } from 'node:fs';
import { inRoot } from '../../scripts/paths.js';
import { isoDate } from '../../src/engine/calendar.js';

/** A letter, a named key, or the number of a cell. */
export type Press = string | number;

export const linesOf = (lang: string, file: string) =>
  readFileSync(inRoot(`words/${lang}/${file}`), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'));

export const definitionOf = (lang: string, word: string, file = 'answers-5.tsv') =>
  linesOf(lang, file)
    .find((line) => line.startsWith(`${word}\t`))!
    .split('\t')[2];

const GUESSES: Record<string, string[]> = {
  en: ['crane', 'moist', 'build', 'happy', 'world', 'fight', 'jumbo'],
  fr: ['table', 'monde', 'fruit', 'chien', 'rouge', 'pluie', 'vague'],
};

export const wrongGuesses = ({ lang, puzzle }: any) =>
  GUESSES[lang].filter((word) => word !== puzzle.answer).slice(0, 6);

export const entering = (word: string): Press[] => [...word, 'enter'];

/** The four-letter words of a day: the list, less those that are added after it. */
function ladderWordsOn(lang: string, day: number) {
  const words = new Set(linesOf(lang, 'allowed-4.txt'));
  for (const line of linesOf(lang, 'changes.tsv')) {
    const [date, list, action, word] = line.split('\t');
    if (list === 'allowed-4' && action === 'add' && date > isoDate(day)) words.delete(word);
  }
  return words;
}

function shortestRoute({ lang, day }: any, start: string, target: string) {
  const unseen = ladderWordsOn(lang, day);
  const routes = [[start]];
  for (const route of routes) {
    const word = route.at(-1)!;
    if (word === target) return route.slice(1);
    for (let place = 0; place < 4; place++) {
      for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
        const next = word.slice(0, place) + letter + word.slice(place + 1);
        if (unseen.delete(next)) routes.push([...route, next]);
      }
    }
  }
  throw new Error(`No route leads from ${start} to ${target}.`);
}

/** The player's 13 letters, which spell a word of both languages along the top row. */
const CHOSEN = 'tablesrnetais';
const CELLS = [
  0, 24, 1, 23, 2, 22, 3, 21, 4, 20, 5, 19, 6, 18, 7, 17, 8, 16, 9, 15, 10, 14, 11, 13, 12,
];

/** The presses of each move from here to a win. A fresh five-letter game takes two. */
export function movesToWin(state: any): Press[][] {
  const { game, moves, puzzle } = state;
  if (game === 'ladder')
    return shortestRoute(state, moves.at(-1) ?? puzzle.start, puzzle.target).map(entering);
  if (game === 'squares')
    return CELLS.map((cell, turn) => [turn % 2 ? 'draw' : CHOSEN[turn / 2], cell]).slice(
      moves.length,
    );
  return [
    ...(moves.length || puzzle.answer.length !== 5 ? [] : [wrongGuesses(state)[0]]),
    puzzle.answer,
  ].map(entering);
}
