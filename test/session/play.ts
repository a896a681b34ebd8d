// Ways through any of the three games in a session, which hold whatever the day has dealt.
import assert from 'node:assert/strict';
import { movesToWin, wrongGuesses } from '../pages/moves.js';
import { at, fakePlatform, TODAY, visit } from './platform.js';

export const GAMES = ['guess', 'ladder', 'squares'];
export const LANGS = ['en', 'fr'];

/** A first visit, on a device with nothing stored. */
export const start = (options = {}, now = at(TODAY)) => visit(fakePlatform({ now }), options);

/** Makes the next move towards a win. */
export const move = (player) => player.press(...movesToWin(player.state)[0]);

/** Wins, and gives the final state. A fresh five-letter game takes two guesses. */
export async function win(player) {
  await player.press(...movesToWin(player.state).flat());
  assert.equal(player.state.status, 'won');
  return player.state;
}

/** Five Letters is lost by six wrong guesses, and a ladder by giving up. */
export async function lose(player) {
  if (player.state.game === 'guess') await player.play(...wrongGuesses(player.state));
  else await player.press('!', '!');
  assert.equal(player.state.status, 'lost');
}

/** Shares the result, and gives the text. */
export async function shared(player) {
  await player.push(player.screen.strings.share);
  return player.platform.copied.at(-1);
}

/** Changes a setting as its switch would. */
export const turn = (player, setting, isOn = true) => player.session.changeSetting(setting, isOn);

/** Every text in a part of a snapshot, one to a line. The table of sentences is left out. */
export function textIn(value): string {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || !value) return '';
  const parts = Object.entries(value).filter(([name]) => name !== 'strings');
  return parts
    .map(([, part]) => textIn(part))
    .filter(Boolean)
    .join('\n');
}

/** The letters of a grid, a string a row. */
export const wordsIn = (grid): string[] =>
  grid.rows.map(({ cells }) => cells.map(({ letter }) => letter).join(''));
