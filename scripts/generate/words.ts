// Writes the words that the package, the builder and the community service carry.
import { LANGUAGES, type Lang } from '../../src/languages/languages.js';
import type { Words } from '../../src/tally/referee.js';
import {
  ANSWER_LISTS,
  LENGTHS,
  retiredWords,
  sourcesOf,
  type Sources,
} from '../../words/tools/lists.js';
import * as packed from '../../words/tools/pack.js';
import { literal, write } from './write.js';

function writePackageWords(): void {
  const english = sourcesOf('en');
  write('words', [
    '/** The English five-letter answers, sorted. */',
    `export const ANSWERS: string[] = ${literal(packed.newestAnswers(english))};`,
    '/** Every accepted English five-letter word, sorted. */',
    `export const ALLOWED: string[] = ${literal(english.words('allowed-5.txt'))};`,
  ]);
}

/** A list's answers, each as its spelling and its meaning. */
function answersIn(sources: Sources, list: string): string[][] {
  const retired = retiredWords(sources, list);
  const rows = sources.rows(`${list}.tsv`).filter(([word]) => !retired.has(word));
  return rows.map(([word, , meaning, spelling]) => [spelling || word, meaning]);
}

/** The builder notes a word that we do not list, and suggests some that we do. */
function writeSuggestions(lang: Lang): void {
  const sources = sourcesOf(lang);
  const accepted = LENGTHS.map((length) => [
    length,
    packed.pack(sources.words(`allowed-${length}.txt`)),
  ]);
  const answers = ANSWER_LISTS.map((list) => [list, answersIn(sources, list)]);
  write(`${lang}/suggestions`, [
    `export const ACCEPTED: Record<number, string> = ${literal(Object.fromEntries(accepted))};`,
    `export const ANSWERS: Record<string, string[][]> = ${literal(Object.fromEntries(answers))};`,
  ]);
}

/** The community service loads no extras, so it carries the five-letter words itself. */
function refereeWords(sources: Sources): Words {
  const { lexicons, frequencies } = packed.squaresWords(sources);
  return { lexicons: [...lexicons, packed.lexiconOf(sources, 5)], frequencies };
}

function writeServiceWords(): void {
  const words = LANGUAGES.map((lang) => [lang, refereeWords(sourcesOf(lang))]);
  write('tally', [
    "import type { WordsByLang } from '../tally/referee.js';",
    `export const SQUARES: WordsByLang = ${literal(Object.fromEntries(words))};`,
  ]);
}

export function writeWords(): void {
  writePackageWords();
  LANGUAGES.forEach(writeSuggestions);
  writeServiceWords();
}
