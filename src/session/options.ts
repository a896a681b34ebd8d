// What a page asks of the widget: which game, whose words, and in which languages.
import type { Properties } from '../attributes.js';
import type { Extras } from '../engine/extras.js';
import type { GameModule } from '../engine/game.js';
import {
  DEFAULT_GAME,
  gameNamed,
  MANIFESTS,
  playsAnyWords,
  type GameName,
} from '../games/catalogue.js';
import { LANGUAGES, languageOf, listedLanguage, type Lang } from '../languages/languages.js';
import { interfaceOf, type InterfaceLang } from '../languages/interfaces.js';
import type { OwnStrings } from '../languages/strings.js';

/** Everything that a page sets. An empty value is an absent one. */
export interface PageOptions extends Properties {
  /** The tag that the element inherits. */
  lang?: string;
  preview?: string;
  strings?: OwnStrings;
  /** The page has turned challenges off. */
  hasNoChallenges?: boolean;
}

/** A game that plays writers' words is the same in every language. Another brings its own. */
type GameExtra = 'guess' | `${Exclude<GameName, 'guess'>}-${Lang}`;

declare module '../engine/extras.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds a name for each game.
  interface Extras extends Record<GameExtra, GameModule> {}
}

/** With `lang`, what decides the puzzle of any game. Changing another option leaves the puzzle be. */
const COMMON_OPTIONS = [
  'game',
  'mode',
  'day',
  'timeZone',
  'assets',
  'preview',
  'strings',
  'hasNoChallenges',
] as const;

/** The game to show, which for an unknown name is the default one. */
export const gameOf = (options: PageOptions): GameName => gameNamed(options.game) ?? DEFAULT_GAME;

/** Those of a page's options that decide the puzzle of its game. */
export function puzzleOptions(page: PageOptions): PageOptions {
  const names = [...COMMON_OPTIONS, ...MANIFESTS[gameOf(page)].options];
  const options = Object.fromEntries(
    names.filter((name) => page[name]).map((name) => [name, page[name]]),
  );
  // `en-GB` is the same puzzle as `en`. Only a writer's words can be in another language than ours.
  const isOurs = !hasWritersWords(options) || !page.lang || listedLanguage(page.lang);
  return { ...options, lang: isOurs ? languageOf(page.lang) : page.lang };
}

export const askForSamePuzzle = (one: PageOptions, other: PageOptions): boolean =>
  JSON.stringify(puzzleOptions(one)) === JSON.stringify(puzzleOptions(other));

/** Whether some `puzzleOptions` give a writer's word or list. */
export const hasWritersWords = ({ word, words, wordsSrc }: PageOptions): boolean =>
  !!(word || words || wordsSrc);

/** Whether they ask to play it, rather than a friend's challenge. */
export const wantsWritersWords = (options: PageOptions): boolean =>
  hasWritersWords(options) && !options.challenge;

/** The tag of the words' language. A challenge is played in the one that it was set in. */
export function wordLangOf(options: PageOptions): string {
  if (wantsWritersWords(options)) return options.wordLang || options.lang || 'en';
  const challenged = LANGUAGES.find((lang) => options.challenge?.startsWith(`${lang}-`));
  return challenged ?? languageOf(options.lang);
}

/** Our own games are wholly in the language of their words. */
export const interfaceLangOf = (options: PageOptions): InterfaceLang =>
  interfaceOf(wantsWritersWords(options) ? options.lang : wordLangOf(options));

export function gameExtraOf(options: PageOptions): GameExtra {
  const name = gameOf(options);
  return (playsAnyWords(name) ? name : `${name}-${wordLangOf(options)}`) as GameExtra;
}

/** The extras that the first letter of a page's puzzle needs, so that all can be asked for at once. */
export function firstExtras(page: PageOptions): (keyof Extras)[] {
  const options = puzzleOptions(page);
  const lang = listedLanguage(wordLangOf(options));
  const names: (keyof Extras)[] = [gameExtraOf(options), `sentences-${interfaceLangOf(options)}`];
  if (!wantsWritersWords(options)) {
    return [...names, ...(MANIFESTS[gameOf(options)].dealsFrom?.(options, lang!) ?? [])];
  }
  if (!lang) names.push('alphabets');
  if (!options.word) names.push('list');
  return names;
}
