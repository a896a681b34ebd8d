// The languages of our own words.

/** The languages whose words we have. Our own games and the writer's tools come in these. */
export const LANGUAGES = ['en', 'fr'] as const;

export type Lang = (typeof LANGUAGES)[number];

/** The language of a tag: `fr` for `fr-CA`. */
export const primaryOf = (tag?: string | null): string => tag?.toLowerCase().split(/[-_]/)[0] ?? '';

/** A tag's language, if we have its words. */
export const listedLanguage = (tag?: string | null): Lang | undefined =>
  LANGUAGES.find((lang) => lang === primaryOf(tag));

/** The language of our own games for a tag. Any that they lack is English. */
export const languageOf = (tag?: string | null): Lang => listedLanguage(tag) ?? 'en';
