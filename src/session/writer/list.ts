// A writer's list, as one way of picking an issue. It is an extra, with the reader of lists.
import { parseDate, type Rhythm } from '../../engine/calendar.js';
import type { LoadError } from '../../engine/extras.js';
import { issueNumber, seriesTitle } from '../../engine/issue.js';
import type { History } from '../../engine/statistics.js';
import { SENTENCES } from '../../generated/sentences/lists.js';
import { languageOf, listedLanguage } from '../../languages/languages.js';
import { readAnswer, type Alphabet } from '../../languages/letters.js';
import { MAX_VEILED_BYTES, SCHEDULES, type Schedule } from '../../lists/model.js';
import { openList, readGuesses, type Entry, type OpenList } from '../../lists/open.js';
import { indexOn, WEEK } from '../../lists/schedule.js';
import { SaveHistory } from '../history.js';
import { gameOf, type PageOptions } from '../options.js';
import { badValue, fault, loadFault, type Fault } from '../faults.js';
import type { Services } from '../services.js';
import { filingOfList } from './list-filing.js';
import { seriesName } from './series.js';
import type { Days, ListIssue, SeriesKind, Writer, WritersList } from './series.js';
import { summaryOf } from './summary.js';

interface Lists {
  pick(
    options: PageOptions,
    alphabet: Alphabet,
    services: Services,
    days: Days,
  ): Promise<Writer | undefined>;
  /** The words at `guesses-src`. */
  guesses(options: PageOptions, alphabet: Alphabet, services: Services): Promise<string[]>;
}

declare module '../../engine/extras.js' {
  interface Extras {
    list: Lists;
  }
}

type Download = (address: string, limit: number) => Promise<Uint8Array>;

const KINDS: Record<Schedule, SeriesKind> = {
  daily: 'list',
  weekly: 'series',
  dates: 'series',
  sequence: 'sequence',
};

const listFault = ({ words }: PageOptions, { strings }: Services, detail: string): Fault =>
  fault(strings.faults.list, `${detail} (Attribute “${words ? 'words' : 'words-src'}”.)`);

function opened(
  source: string | Uint8Array,
  options: PageOptions,
  alphabet: Alphabet,
  services: Services,
): OpenList {
  const { strings } = services;
  const schedule = SCHEDULES.find((name) => name === (options.schedule || 'daily'));
  if (!schedule) throw badValue(strings, 'schedule', SCHEDULES.join(', '));
  const from = parseDate(options.from ?? '');
  if (options.from && from === undefined) throw badValue(strings, 'from', 'a date as YYYY-MM-DD');
  const firstIssue = issueNumber(options.firstIssue || '1');
  if (!firstIssue) throw badValue(strings, 'first-issue', 'a whole number from 1');
  const reading = { alphabet, encoding: options.encoding, schedule, from, firstIssue };
  try {
    return openList(source, reading, SENTENCES[languageOf(options.lang)]);
  } catch (error) {
    throw listFault(options, services, (error as Error).message);
  }
}

function playable(entry: Entry, alphabet: Alphabet): ListIssue {
  const spelt = readAnswer(entry.word, alphabet);
  return { ...entry, ...('problem' in spelt ? { answer: '', gaps: {} } : spelt) };
}

/** A turn is a place among the dates. The last issue's turn lasts a week. */
function rhythmOf(days: number[]): Rhythm {
  const starts = [...days, days.at(-1)! + WEEK];
  return {
    turn: (day) => starts.findLastIndex((start) => start <= day),
    day: (turn) => (turn < 0 ? -Infinity : (starts[turn] ?? starts.at(-1)!)),
  };
}

function listOf(
  { schedule, from, entries }: OpenList,
  alphabet: Alphabet,
  days: Days,
  services: Services,
): WritersList {
  const issues = entries.map((entry) => playable(entry, alphabet));
  const dated = issues.filter(({ day }) => day !== undefined);
  const dates = dated.map(({ day }) => day!);
  const sound = issues.filter(({ answer }) => answer);

  function issueOn(day: number): ListIssue | undefined {
    // A daily list with no first day has always been running.
    const isEndless = schedule === 'daily' && from === undefined;
    return dated[indexOn(dates, schedule, isEndless ? Math.abs(day) : day)];
  }

  function current(history: History, today: number): ListIssue {
    if (schedule === 'sequence') {
      // A bad row would stop every player for good, so it is skipped.
      const next = sound.find(({ number }) => !history.get(number)?.scores.length);
      return next ?? sound.at(-1) ?? issues[0];
    }
    // An email may reach its readers before their own midnight, so the last issue opens by UTC too.
    const last = dated.at(-1);
    const isLastOpen =
      schedule !== 'daily' && last && !last.isWithheld && last.day! <= days.todayInUtc;
    return isLastOpen ? last : (issueOn(today) ?? dated[0] ?? issues[0]);
  }

  return {
    schedule,
    issues,
    hasClues: issues.some(({ clue }) => clue),
    rhythm: KINDS[schedule] === 'series' && dates.length ? rhythmOf(dates) : undefined,
    issueOn,
    current,
    summary: (history) =>
      schedule === 'sequence' ? summaryOf(sound, history, services.strings) : undefined,
  };
}

/** The issue that the `day` attribute names, by its number or by a date on which it was current. */
function askedIssue(
  { day = '' }: PageOptions,
  list: WritersList,
  { strings }: Services,
): ListIssue | undefined {
  const { issues, schedule } = list;
  const date = parseDate(day);
  if (schedule === 'daily' || !(date !== undefined || /^\d+$/.test(day))) return undefined;
  if (date !== undefined)
    return schedule === 'sequence' ? undefined : (list.issueOn(date) ?? issues[0]);
  const numbered = issues.filter(({ number }) => number === Number(day));
  if (numbered.length) return numbered.find((issue) => !issue.fault) ?? numbered[0];
  const range = `No. ${issues[0].number} to No. ${issues.at(-1)!.number}`;
  const detail = `The attribute “day” asks for No. ${day}, but this list runs from ${range}.`;
  throw fault(strings.faults.noSuchIssue({ number: day }), detail);
}

function faultOf(issue: ListIssue, options: PageOptions, services: Services): Fault | undefined {
  if (issue.fault) return listFault(options, services, issue.fault);
  // It brings a Retry button: a server gives the word once its day has come.
  if (issue.isWithheld) return loadFault(services.strings.faults.withheld, '');
  return undefined;
}

/** A list with no `list-id` is known by its address, or else by its first word. */
function idOf(
  { listId, words, wordsSrc }: PageOptions,
  firstWord: string,
  { platform }: Services,
): string {
  if (listId || words) return listId || firstWord;
  const address = platform.webAddress(wordsSrc!) ?? platform.webAddress(`./${wordsSrc}`);
  return (address ?? wordsSrc!).replace(/#.*/, '');
}

export default (download: Download): Lists => {
  const fetched = (
    address: string,
    attribute: string,
    { strings }: Services,
  ): Promise<Uint8Array> =>
    download(address, MAX_VEILED_BYTES).catch(({ message, isMissing }: LoadError) => {
      const detail = `${message} (Attribute “${attribute}”.)`;
      throw Object.assign(loadFault(strings.faults.unreachable, detail), { isMissing });
    });

  return {
    async pick(options, alphabet, services, days) {
      const source = options.words || (await fetched(options.wordsSrc!, 'words-src', services));
      const read = opened(source, options, alphabet, services);
      if (read.warnings.length) services.platform.warn(read.warnings.join('\n'));
      const list = listOf(read, alphabet, days, services);
      const kind = KINDS[list.schedule];
      const isWaiting = kind === 'list' && !list.issueOn(days.wanted);
      if (isWaiting && listedLanguage(alphabet.lang)) return undefined;

      const game = gameOf(options);
      const id = idOf(options, read.firstWord, services);
      const series = seriesName(kind, id);
      const firstWord = options.listId ? undefined : read.firstWord;
      const filing = filingOfList(services.store, list, { game, kind, series, firstWord });
      const history = new SaveHistory(services.store, filing);

      const issue = askedIssue(options, list, services) ?? list.current(history.saves, days.wanted);
      const common = { id, title: seriesTitle(options.name), kind, series, history, list };
      const writer = { ...common, issue, fault: faultOf(issue, options, services) };
      if (kind !== 'list')
        return { ...writer, slot: issue.number, day: issue.day, label: issue.number };
      const day = isWaiting ? issue.day! : days.wanted;
      const label = read.from === undefined ? day : list.issues[0].number + day - read.from;
      return { ...writer, issue: { ...issue, number: undefined }, slot: day, day, label };
    },

    async guesses(options, alphabet, services) {
      try {
        const bytes = await fetched(options.guessesSrc!, 'guesses-src', services);
        const sentences = SENTENCES[languageOf(options.lang)];
        return readGuesses(bytes, { alphabet, encoding: options.encoding }, sentences);
      } catch (error) {
        const { detail, message } = error as Fault;
        services.platform.warn(detail ?? `${message} (Attribute “guesses-src”.)`);
        throw error;
      }
    },
  };
};
