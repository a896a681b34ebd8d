// The builder's sentences by language. The page uses the visitor's, and a snippet the game's.
import type { Lang } from '../languages/languages.js';
import en, { type Sentences } from './en.js';
import fr from './fr.js';

export const SENTENCES: Record<Lang, Sentences> = { en, fr };
