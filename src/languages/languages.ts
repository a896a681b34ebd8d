// The languages that the games are played in.

export const LANGUAGES = ['en', 'fr'] as const;

export type Lang = (typeof LANGUAGES)[number];

/** The language for a tag such as `fr-CA`. Any that the games lack is English. */
export const languageOf = (tag: string | null | undefined): Lang =>
  LANGUAGES.find((lang) => lang === tag?.toLowerCase().split(/[-_]/)[0]) ?? 'en';

/**
 * The two sentences that cannot wait for a language's own file, since they say that it did not
 * come.
 */
export const LOAD_FAILURE: Record<Lang, { message: string; retry: string }> = {
  en: { message: 'Part of the game could not be loaded.', retry: 'Retry' },
  fr: { message: 'Une partie du jeu n’a pas pu être chargée.', retry: 'Réessayer' },
};
