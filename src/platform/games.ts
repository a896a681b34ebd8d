// Finds a game's code, words and sentences: the English guessing game is built in, and the rest are extras.
import type { GameModule } from '../engine/game.js';
import guess from '../generated/en/guess.js';
import type { Locale } from '../locales/en.js';
import { Extras } from './extras.js';
import { GAMES, gameOf, langOf, type Options } from '../session/options.js';

/** A game in a language that is not built in brings the shared sentences with it, which saves a request. */
export type Loaded = GameModule & { locale?: Locale };

/** Loads extras for the language and folder that the options give. */
export const loaderFor =
  (options: Options) =>
  async <Extra>(name: string): Promise<Extra> =>
    `${name}-${langOf(options)}` === 'guess-en'
      ? (guess as Extra)
      : Extras.at(options.assets ?? '').load(name, langOf(options));

/** For an unknown name the first game stands in, so that the complaint is in the right language. */
export const loadGame = (options: Options): Promise<Loaded> =>
  loaderFor(options)(gameOf(options) ?? GAMES[0]);
