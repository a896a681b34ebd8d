// Sets Five Letters up, and lists what it offers.
import type { Game, GameModule, Offer, Setup } from '../../engine/game.js';
import type { Definition } from '../../engine/lexicon.js';
import type { Save } from '../../engine/save.js';
import type { Notes } from '../../engine/view.js';
import { answersFor, answersOn, type Answers } from './answers.js';
import { Guesses, isPhrase } from './guesses.js';
import { presenter } from './presenter.js';
import { GIVE_UP, HARD, obeysHardMode, result, rules, type Board, type Refusal } from './rules.js';
import { shardOf } from './words.js';

/** The lengths of which we have answers for a review to assume. */
const REVIEWED_LENGTHS = [4, 5, 6] as const;

function reviewOffers(board: Board, save: Save, answers: Answers, setup: Setup): Offer[] {
  const { lang, load, day, strings } = setup;
  const length = REVIEWED_LENGTHS.find((each) => each === board.answer.length);
  if (!lang || !length || !board.guesses.length || isPhrase(answers, board.answer)) return [];

  async function notes(): Promise<Notes> {
    const [review, schedule, more] = await Promise.all([
      load(`review-${lang!}`),
      load(`answers-${length!}-${lang!}`),
      setup.moreStrings(),
    ]);
    const usual = answersOn(schedule, day);
    const pool = answers.pool?.() ?? usual;
    const sentences = { ...more.review, legend: strings.guess.legend };
    return review(sentences, board, pool, save.rules.includes(HARD), answers.pool ? usual : []);
  }

  const label = strings.guess.review;
  return [{ label, places: ['result'], needsFiles: true, panel: 'review', notes }];
}

function menuOffers(board: Board, { lang, choice, strings }: Setup): Offer[] {
  const { editions, challenge, giveUp } = strings.guess;
  const offers: Omit<Offer, 'places'>[] = [];
  for (const [edition, label] of lang ? Object.entries(editions) : []) {
    offers.push({ label, needsFiles: true, choice: { edition, from: '' } });
  }
  if (lang && !choice.hasNoChallenges) {
    offers.push({ label: challenge, needsFiles: true, panel: 'challenge-panel' });
  }
  if (result(board) === undefined) {
    const question = { text: giveUp.question, yes: giveUp.yes, no: giveUp.no, input: GIVE_UP };
    offers.push({ label: giveUp.label, panel: 'giveUp', question });
  }
  return offers.map((offer) => ({ ...offer, places: ['menu'] }));
}

async function open(setup: Setup): Promise<Game<Board, Refusal>> {
  const { lang, load, alphabet, writers } = setup;
  const strings = setup.strings.guess;
  const answers = await answersFor(setup);
  const guesses = new Guesses(setup, answers);
  const definitions = new Map<string, Definition | undefined>();

  /** A writer's own definition wins over ours, which in turn gives way to the writer's clue. */
  function define(word: string): Definition | undefined {
    const own = answers.define?.(word);
    if (own?.meaning || writers?.issue.clue || isPhrase(answers, word)) return own;
    return definitions.get(word) ?? own;
  }

  function accepts(word: string, answer: string): boolean | undefined {
    const check = guesses.checkFor(answer);
    if (check === 'awaited') return undefined;
    return typeof check === 'string' || check(word);
  }

  const takesAnyLetters = (): boolean =>
    !!writers && guesses.checkFor(writers.issue.answer) === 'any';

  const { edition, seriesOn, challenge, answer } = answers;
  return {
    ...rules({ answer, accepts, letters: alphabet.letters }),
    ...presenter({ strings, alphabet, answers, guesses, define, takesAnyLetters }),
    edition,
    seriesOn,
    challenge,
    optionalRules: [
      { name: HARD, label: strings.hardMode, hint: strings.hardModeHint, isObeyed: obeysHardMode },
    ],
    offers: (board, save) => [
      ...reviewOffers(board, save, answers, setup),
      ...menuOffers(board, setup),
    ],
    proof: () => ({}),
    loadWords: (board) => guesses.load(board.answer),

    async loadEnding(board) {
      if (!lang || board.answer.length !== 5) return;
      const lookUp = await load(`definitions-${shardOf(board.answer)}-${lang}`);
      definitions.set(board.answer, lookUp(board.answer));
      // The review should open even if the network has gone by the end of the game.
      if (!writers) await load(`review-${lang}`);
    },
  };
}

const guess: GameModule = { open };

export default guess;
