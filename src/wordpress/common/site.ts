// What the plugin's PHP tells its scripts, in Files::describeSite.
import type { Lang } from '../../languages/languages.js';

interface Site {
  /** The address of the folder that holds the element's files. */
  assets: string;
  release: string;
  siteTitle: string;
  /** The site's language, which a game takes unless it is given another. */
  gameLanguage: string;
  /** The language of this user's dashboard. */
  screenLanguage: Lang;
  newPuzzleUrl: string;
  hasService: boolean;
  /** The settings that a block shares with a puzzle, by attribute. */
  fields: Record<string, { label: string; options?: Record<string, string> }>;
}

declare const fiveLetters: Site;

export const site = (): Site => fiveLetters;
