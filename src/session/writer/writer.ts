// Finds a writer's puzzle: the issue that the attributes give, or the one that a list picks.
import { issueNumber, seriesTitle, HIGHEST_ISSUE, type Issue } from '../../engine/issue.js';
import { plainText } from '../../engine/veil.js';
import type { alphabetOf } from '../../languages/alphabets.js';
import { listedLanguage, primaryOf } from '../../languages/languages.js';
import {
  ENGLISH,
  FRENCH,
  LONGEST,
  readAnswer,
  SHORTEST,
  withLetters,
  type Alphabet,
  type AnswerProblem,
} from '../../languages/letters.js';
import type { Strings } from '../../languages/strings.js';
import { SaveHistory } from '../history.js';
import { gameOf, wantsWritersWords, wordLangOf, type PageOptions } from '../options.js';
import { badValue, fault, type Fault } from '../faults.js';
import type { Services } from '../services.js';
import { filingOf, seriesName, type Days, type Writer } from './series.js';

declare module '../../engine/extras.js' {
  interface Extras {
    alphabets: typeof alphabetOf;
  }
}

/** The letters of the words. A page in a script that we do not play keeps the English ones. */
export async function alphabetFor(options: PageOptions, services: Services): Promise<Alphabet> {
  const tag = wordLangOf(options);
  const listed = listedLanguage(tag);
  const own = listed
    ? { en: ENGLISH, fr: FRENCH }[listed]
    : (await services.load('alphabets'))(tag);
  if (!wantsWritersWords(options)) return own!;
  if (own || !options.wordLang) return withLetters(own ?? ENGLISH, options.alphabet);
  const lang = primaryOf(tag);
  if (options.alphabet && /^[a-z]{2,3}$/.test(lang)) {
    return withLetters({ ...ENGLISH, lang }, options.alphabet);
  }
  const takes = `the tag of a language in Latin, Greek or Cyrillic letters, such as es; not “${tag}”`;
  throw badValue(services.strings, 'word-lang', takes);
}

function unplayable(
  { problem, letter = '' }: AnswerProblem,
  { lang }: Alphabet,
  { faults }: Strings,
): Fault {
  if (problem === 'script') {
    return fault(
      faults.script({ letter }),
      `“${letter}” in “word” is not Latin, Greek or Cyrillic.`,
    );
  }
  if (problem === 'letter') {
    const remedy = 'Set “word-lang” to the word’s language, or give its letters in “alphabet”.';
    return fault(faults.letter({ letter }), `“${letter}” is no letter of “${lang}”. ${remedy}`);
  }
  return fault(faults.length, `The attribute “word” takes ${SHORTEST} to ${LONGEST} letters.`);
}

function issueInAttributes(options: PageOptions, strings: Strings): Issue {
  const word = plainText(options.word!);
  if (word === undefined)
    throw fault(strings.faults.damaged, 'The veiled “word” is cut short or altered.');
  const number = options.issue ? issueNumber(options.issue) : undefined;
  if (options.issue && !number) {
    throw badValue(strings, 'issue', `a whole number from 1 to ${HIGHEST_ISSUE}`);
  }
  const clue = plainText(options.clue ?? '');
  return { number, word: word.trim(), clue, definition: plainText(options.definition ?? '') };
}

function singleIssue(
  options: PageOptions,
  alphabet: Alphabet,
  { strings, store }: Services,
): Writer {
  const issue = issueInAttributes(options, strings);
  const spelt = readAnswer(issue.word, alphabet);
  if ('problem' in spelt) throw unplayable(spelt, alphabet, strings);
  const title = seriesTitle(options.name);
  const id = options.listId || title;
  const kind = issue.number ? 'series' : 'once';
  const series = seriesName(kind, kind === 'once' ? id + spelt.answer : id);
  return {
    id,
    title,
    kind,
    series,
    issue: { ...issue, ...spelt },
    slot: issue.number ?? 0,
    label: issue.number,
    history: new SaveHistory(store, filingOf(gameOf(options), [series])),
  };
}

/** Gives nothing before the first day of a daily list, when our own game may stand in. */
export async function writerFor(
  options: PageOptions,
  alphabet: Alphabet,
  services: Services,
  days: Days,
): Promise<Writer | undefined> {
  if (options.word) return singleIssue(options, alphabet, services);
  const lists = await services.load('list');
  return lists.pick(options, alphabet, services, days);
}
