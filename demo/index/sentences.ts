// The standalone page's sentences, in the language that it is in.
import type { Lang } from '../../src/languages/languages.js';
import { pageLanguage } from '../../src/site/language.js';
import en, { type Sentences } from './en.js';
import fr from './fr.js';

export const SENTENCES: Record<Lang, Sentences> = { en, fr };

export const pageSentences = (): Sentences => SENTENCES[pageLanguage()];
