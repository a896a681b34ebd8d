// The alphabet of each language that is written in Latin, Greek or Cyrillic letters.
import { ALPHABETS } from '../generated/alphabets.js';
import type { Alphabet } from './letters.js';

/** The languages with an alphabet of their own, as tags. */
export const WORD_LANGUAGES: string[] = Object.keys(ALPHABETS);

/** Whose alphabet a language borrows when we know only its script. */
const LENDERS: Partial<Record<string, string>> = { Latn: 'en', Grek: 'el', Cyrl: 'ru' };

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

function alphabetAt(key: string, lang = key): Alphabet {
  const [, letters, rows] = ALPHABETS[key];
  return { lang, letters, rows: rows.split(' ') };
}

/** The alphabet for a tag such as `pt-BR` or `sr-Latn`. Other scripts, and bad tags, have none. */
export function alphabetOf(tag: string): Alphabet | undefined {
  const locale = localeOf(tag);
  if (!locale?.language) return undefined;
  const { language } = locale;
  const usual = Object.hasOwn(ALPHABETS, language) ? ALPHABETS[language][0] : undefined;
  // Browsers differ on a rare language's script, so they are asked only about a region's.
  const script = locale.script ?? (usual && !locale.region ? usual : locale.maximize().script);
  if (usual && (script ?? usual) === usual) return alphabetAt(language);
  const withScript = `${language}-${script}`;
  if (Object.hasOwn(ALPHABETS, withScript)) return alphabetAt(withScript);
  const lender = script && LENDERS[script];
  return lender ? alphabetAt(lender, locale.script ? withScript : language) : undefined;
}
