// The sentences of the pages that hold a game. English is at hand, and each other language is a part.
import embed from '../generated/sentences/en/embed.js';
import index from '../generated/sentences/en/index.js';
import site from '../generated/sentences/en/site.js';
import { loadPart } from './scripts.js';

const ENGLISH = { lang: 'en', embed, index, site };

export type PageSentences = typeof ENGLISH;

/** The page names the languages that the build found. Any other gets English. */
export async function sentencesIn(tag: string): Promise<PageSentences> {
  const [lang] = tag.toLowerCase().split(/[-_]/);
  const others = document.documentElement.dataset.languages!.split(' ');
  if (!others.includes(lang)) return ENGLISH;
  return loadPart<PageSentences>(`sentences-${lang}`).catch(() => ENGLISH);
}
