// Whose results are wanted, as the page's address says it.
import type { Scale } from '../../src/engine/manifest.js';
import { DEFAULT_GAME, gameNamed, MANIFESTS, type GameName } from '../../src/games/catalogue.js';
import { languageOf, type Lang } from '../../src/languages/languages.js';

export interface Choice {
  /** The service's address, as it was given. */
  tally: string;
  /** An ordinary game. Without one, `list` is wanted. */
  game?: GameName;
  /** The ordinary game's language. */
  lang: Lang;
  list: string;
}

/** `list-id` is taken too, since that is the name in a puzzle's own link. */
export function choiceIn(query: URLSearchParams, pageLang: Lang, siteTally = ''): Choice {
  const list = query.get('list') || query.get('list-id') || '';
  return {
    tally: query.get('tally') || siteTally,
    game: list ? undefined : (gameNamed(query.get('game')) ?? DEFAULT_GAME),
    lang: languageOf(query.get('puzzle-lang') || pageLang),
    list,
  };
}

/** Puts a choice in a query, so that the page can be bookmarked. */
export function writeChoice(query: URLSearchParams, { tally, game, lang, list }: Choice): void {
  for (const name of ['list', 'list-id', 'game', 'puzzle-lang']) query.delete(name);
  query.set('tally', tally);
  if (game) {
    query.set('game', game);
    query.set('puzzle-lang', lang);
  } else {
    query.set('list', list);
  }
}

/** A list is played as the default game. */
export const scaleOf = ({ game = DEFAULT_GAME }: Choice): Scale => MANIFESTS[game].scale;
