// The rules' heavier work, through the shipped games: the Squares search, the ladder's search and
// the review.
import { mulberry32 } from '../../src/engine/random.js';
import { newSave } from '../../src/engine/save.js';
import { distancesTo, neighboursAmong } from '../../src/games/ladder/graph.js';
import { LANGUAGES } from '../../src/languages/languages.js';
import { sourcesOf } from '../../words/tools/lists.js';
import { targetOf } from '../../words/tools/ladder/sources.js';
import { listed, open } from '../games/support.js';

const YEAR = 365;
const SEARCHES = 51;
const REVIEWS = 50;
/** A step that is this long, in milliseconds, blocks the page. */
const LONG_TASK = 50;

const rounded = (value) => Number(value.toPrecision(3));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const most = (runs, field) => Math.max(...runs.map((run) => run[field]));
const under = (figure, value, reach) => ({
  figure,
  value: rounded(value),
  unit: 'ms',
  reach,
  holds: value < reach,
});

/** Runs through some notes as a page would, but without waiting at the pauses. */
function timed(notes) {
  const start = performance.now();
  let [before, longest, last] = [start, 0, undefined];
  for (const note of notes) {
    const now = performance.now();
    [before, longest, last] = [now, Math.max(longest, now - before), note ?? last];
  }
  return { total: performance.now() - start, longest, last };
}

async function benchSquares(lang) {
  const game = await open('squares', lang, YEAR);
  const days = Array.from({ length: YEAR }, (_, day) =>
    timed(game.resultNotes(game.start(game.deal(YEAR)), newSave(''), day)),
  );
  const scores = days.map(({ last: { grid } }) =>
    [...grid.rows.map(({ after }) => after), ...grid.below].reduce(
      (sum, { figure }) => sum + Number(figure),
      0,
    ),
  );
  const mean = scores.reduce((sum, score) => sum + score) / YEAR;
  return [
    {
      figure: `Squares (${lang}): best found, a year’s mean`,
      value: +mean.toFixed(2),
      unit: 'points',
      reach: 47,
      holds: mean >= 47,
    },
    {
      figure: `Squares (${lang}): best found, lowest day`,
      value: Math.min(...scores),
      unit: 'points',
    },
    {
      figure: `Squares (${lang}): search, median day`,
      value: rounded(median(days.map(({ total }) => total))),
      unit: 'ms',
    },
    under(`Squares (${lang}): search, slowest day`, most(days, 'total'), 1000),
    under(`Squares (${lang}): search, longest step`, most(days, 'longest'), LONG_TASK),
  ];
}

/**
 * Indexes every word and finds its distance. The first search of all runs before the code is
 * compiled.
 */
function benchLadder(lang) {
  const words = listed(lang, 'allowed-4.txt');
  const target = targetOf(sourcesOf(lang));
  const times = Array.from({ length: SEARCHES }, () => {
    const start = performance.now();
    distancesTo(target, neighboursAmong(words));
    return performance.now() - start;
  });
  return [
    under(`Ladder (${lang}): full search, median of ${SEARCHES}`, median(times), 10),
    { figure: `Ladder (${lang}): full search, first run`, value: rounded(times[0]), unit: 'ms' },
  ];
}

/**
 * Lost games of random words, every other one in hard mode; then the most work there can be: six
 * guesses that tell little.
 */
async function benchReview(lang) {
  const game = await open('guess', lang, 0);
  const words = listed(lang, 'allowed-5.txt');
  const random = mulberry32(7);
  const games = Array.from({ length: REVIEWS }, () =>
    Array.from({ length: 6 }, () => words[Math.floor(random() * words.length)]),
  );
  const reviews = [];
  for (const [day, guesses] of [...games, Array(6).fill('qqqqq')].entries()) {
    const save = { rules: day % 2 ? ['hard'] : [] };
    const offers = game.offers({ answer: game.deal(day), guesses }, save);
    reviews.push(timed(await offers.find(({ panel }) => panel === 'review').notes()));
  }
  return [
    {
      figure: `Review (${lang}): median of ${REVIEWS + 1} games`,
      value: rounded(median(reviews.map(({ total }) => total))),
      unit: 'ms',
    },
    under(`Review (${lang}): slowest game`, most(reviews, 'total'), 300),
    under(`Review (${lang}): longest step`, most(reviews, 'longest'), LONG_TASK),
  ];
}

export async function benchEngine() {
  const rows = [];
  for (const bench of [benchLadder, benchReview, benchSquares]) {
    for (const lang of LANGUAGES) rows.push(...(await bench(lang)));
  }
  return rows;
}
