// The editor's sentences, and days as it names them.
import { dateOf } from '../engine/calendar.js';
import { SENTENCES, type Sentences } from '../generated/sentences/editor.js';
import { languageOf } from '../languages/languages.js';

export type { Sentences };

export const sentencesIn = (lang: string): Sentences => SENTENCES[languageOf(lang)];

function nameOf(day: number, lang: string, options: Intl.DateTimeFormatOptions): string {
  const isFrench = languageOf(lang) === 'fr';
  const name = dateOf(day).toLocaleDateString(isFrench ? 'fr' : 'en-GB', {
    ...options,
    timeZone: 'UTC',
  });
  return isFrench ? name.replace(/\b1 /, '1er ') : name.replace(',', '');
}

export const longDate = (day: number, lang: string): string =>
  nameOf(day, lang, { dateStyle: 'long' });

export const shortDate = (day: number, lang: string): string =>
  nameOf(day, lang, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' });
