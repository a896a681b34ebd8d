// Where the answers of Five Letters come from: our daily list, a friend, or a writer.
import type { Game, Setup, WritersWords } from '../../engine/game.js';
import type { PlayableIssue } from '../../engine/issue.js';
import type { Definition } from '../../engine/lexicon.js';
import { answersFrom, unpackSchedule, type PackedSchedule } from '../../engine/schedule.js';
import type { Lang } from '../../languages/languages.js';
import { readChallenge } from './challenge/code.js';

export interface Answers extends Pick<Game, 'edition' | 'seriesOn' | 'challenge'> {
  answer(day: number): string;
  /** The answers that a review may assume a player has in mind, if not our usual ones. */
  pool?(): string[];
  define?(word: string): Definition | undefined;
  /** The writer's issue that has a word. */
  issueOf?(word: string): PlayableIssue | undefined;
}

declare module '../../engine/extras.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds a name for each language.
  interface Extras extends Record<`editions-${Lang}`, EditionsExtra> {}
}

/** Gives an edition's answers, or the ordinary ones outside its dates. */
export type EditionsExtra = (setup: Setup, ordinary: Answers) => Promise<Answers>;

/** A list as it stands on a turn, that turn's answer first. It stays packed, to save memory. */
export const answersOn = (schedule: PackedSchedule, turn: number): string[] =>
  answersFrom(unpackSchedule(schedule), turn);

function friendsAnswer(challenge: string, { strings }: Setup): Answers {
  const word = readChallenge(challenge);
  if (!word) throw new Error(strings.guess.damagedChallenge);
  return { challenge, answer: () => word };
}

function writersAnswers({ issue, others }: WritersWords, { choice }: Setup): Answers {
  const issueOf = (word: string): PlayableIssue | undefined =>
    word === issue.answer ? issue : others.find(({ answer }) => answer === word);

  function define(word: string): Definition | undefined {
    const own = issueOf(word);
    // Practice shows no clue of its own, so there a clue stands in for a definition.
    const meaning = own?.definition || (choice.mode === 'practice' ? own?.clue : undefined);
    return own && { spelling: own.word, meaning };
  }

  return { answer: () => issue.answer, issueOf, define };
}

export async function answersFor(setup: Setup): Promise<Answers> {
  const { choice, writers, lang, load } = setup;
  if (choice.challenge) return friendsAnswer(choice.challenge, setup);
  if (writers) return writersAnswers(writers, setup);
  const schedule = await load(`answers-5-${lang!}`);
  const ordinary = { answer: (day: number) => answersOn(schedule, day)[0] };
  if (!choice.edition) return ordinary;
  const editions = await load(`editions-${lang!}`);
  return editions(setup, ordinary);
}
