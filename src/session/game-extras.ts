// The extras that hold games and accepted words.
import type { LoadExtra } from '../engine/extras.js';
import type { GameModule, ListedLength } from '../engine/game.js';
import type { Lexicon } from '../engine/lexicon.js';
import type { GameName } from '../games/catalogue.js';
import type { Locale } from '../languages/en.js';

/** A game in a language other than English brings the shared sentences, which saves a request. */
export type GameExtra = GameModule & { locale?: Locale };

declare module '../engine/extras.js' {
  interface Extras extends Record<GameName, GameExtra> {
    /** The five-letter words travel with the game that is built in. */
    guess: GameExtra & { lexicon: Lexicon };
  }
}

const WORD_EXTRAS = { 3: 'words-3', 4: 'words-4', 5: 'guess', 6: 'words-6' } as const;

export async function loadWords(load: LoadExtra, length: ListedLength): Promise<Lexicon> {
  const { lexicon } = await load(WORD_EXTRAS[length]);
  return lexicon;
}
