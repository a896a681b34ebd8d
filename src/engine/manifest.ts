// What the rest of the product knows about a game without loading it.
import type { PropertyName } from '../attributes.js';
import type { Lang } from '../languages/languages.js';
import type { Extras } from './extras.js';
import type { Choice, Game } from './game.js';
import type { Input } from './rulebook.js';

/** The scores that a game can end with. */
export interface Scale {
  lowest: number;
  highest: number;
  /** Higher scores are better, there are no losses, and a day can be played again. */
  forPoints?: boolean;
}

export interface Manifest {
  /** The same in every language. */
  title: string;
  /** The game's place wherever games are listed, from 1. */
  order: number;
  /** The attributes that apply to this game alone. */
  options: readonly PropertyName[];
  /** Those among them that swap the ordinary puzzle for one that is saved elsewhere. */
  listOptions: readonly PropertyName[];
  /** Whose midnight changes the puzzle, unless the page says otherwise. */
  timeZone: string;
  scale: Scale;
  /** The extras besides its own that it needs to deal one of our puzzles. */
  dealsFrom?(choice: Choice, lang: Lang): (keyof Extras)[];
}

/** What a game's `examples.ts` gives the tests that every game must pass. */
export interface Examples {
  /** One choice for each kind of puzzle that the game has. */
  choices(lang: string): Choice[];
  /** The presses that win a puzzle. */
  win(game: Game, deal: string): Input[];
}
