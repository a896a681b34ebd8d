// Pins the schedule. If this fails after a release, players' days have changed: undo the edit, and
// leave these values alone.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { parseDate, WEEKENDS } from '../../src/engine/calendar.js';
import { wordsOn } from '../../src/engine/lexicon.js';
import { answersFrom } from '../../src/engine/schedule.js';
import { answersOn } from '../../src/games/guess/answers.js';
import { toFixedTarget } from '../../src/games/ladder/ladders.js';
import { dealOn } from '../../src/games/squares/deal.js';
import { wordsOfTheDay } from '../../src/games/squares/words-of-the-day.js';
import { sourcesOf, THEMES } from '../../words/tools/lists.js';
import {
  fiveLetters,
  ladderWords,
  lexiconOf,
  rareLists,
  scheduleOf,
  sixLetters,
  squaresWords,
} from '../../words/tools/pack.js';
import { open } from '../games/support.js';

const digest = (values) =>
  createHash('sha256').update(values.join('\n')).digest('hex').slice(0, 12);
const days = (count, value) => Array.from({ length: count }, (_, day) => value(day));

/** The shipped games' puzzles on days 0, 214 and 358. No change can be dated that early. */
const RELEASED = {
  en: {
    daily: ['shunt', 'shush', 'chute'],
    weekend: ['yonder', 'silver', 'autumn'],
    animals: ['goose', 'mouse', 'zebra'],
    food: ['gravy', 'dough', 'broth'],
    space: ['solar', 'craft', 'globe'],
    ladder: ['skit poop 5', 'leap poop 5', 'lead poop 5'],
    squares: ['elshtslaifot', 'huhcwesrliec', 'erdwitnitosa'],
  },
  fr: {
    daily: ['tante', 'peine', 'limer'],
    weekend: ['otarie', 'miette', 'chance'],
    animals: ['moule', 'singe', 'crabe'],
    food: ['peche', 'buche', 'dinde'],
    space: ['ombre', 'cycle', 'engin'],
    ladder: ['gain caca 5', 'gais caca 4', 'iris caca 6'],
    squares: ['omuorsvnntic', 'rtosunmqisme', 'lsieiudltuav'],
  },
};

/** Digests of the whole schedule as it was at launch, which a dated change does not alter. */
const LAUNCH = {
  en: {
    daily: 'da15b24b231c',
    weekend: '8c62f7ba5f60',
    themes: '89bde8785b30',
    ladder: '5102948a6f76',
    otherTarget: 'a020b7412476',
    deals: 'd834559f46ef',
    scoring: '6180c81d3d38',
    wordsOfTheDay: 'fb29f2478b31',
  },
  fr: {
    daily: '0e7030e115c0',
    weekend: 'bd903ef6881d',
    themes: 'b4471d3e5c66',
    ladder: 'aed7f6b2e8c2',
    otherTarget: '0941bd000874',
    deals: '6efcc9944a8a',
    scoring: 'dc510bdc8fb5',
    wordsOfTheDay: 'ae703ac90a0a',
  },
};

/** The first day on which a dated change holds. */
const FIRST_CHANGE = parseDate('2027-02-01');

/** Digests of what the first release deals on each day before that, taken from that release. */
const BEFORE_CHANGES = {
  en: {
    daily: '360527ab9f48',
    weekend: '30061bb22b5e',
    animals: '06822023bd0f',
    food: 'abe165c3a747',
    space: '268060cf299f',
    ladder: '50abc2e53694',
    squares: '9de61ade3b3f',
    mare: 'ac2967cb5cda',
    lion: 'e59fad4dd3c7',
    wordsOfTheDay: '0e59eb570a7d',
  },
  fr: {
    daily: '3077c47ec789',
    weekend: '0893d7bea5a8',
    animals: '57e4a0c2ad46',
    food: 'ef70458c2dce',
    space: 'ddd7891b9f5b',
    ladder: '6c5a01289fb1',
    squares: 'bd36f8a11f2d',
    mare: 'e17a8c88f191',
    lion: '7f2165ee29aa',
    wordsOfTheDay: 'cc05eb44c838',
  },
};

const PUZZLES = {
  daily: ['guess'],
  weekend: ['guess', { edition: 'weekend' }],
  ...Object.fromEntries(THEMES.map((edition) => [edition, ['guess', { edition }]])),
  ladder: ['ladder'],
  squares: ['squares'],
};

for (const lang of ['en', 'fr']) {
  test(`released days keep their puzzles (${lang})`, async () => {
    const dealt = {};
    for (const [name, [game, choice]] of Object.entries(PUZZLES)) {
      dealt[name] = await Promise.all(
        [0, 214, 358].map(async (day) => (await open(game, lang, day, choice)).deal(day)),
      );
    }
    assert.deepEqual(dealt, RELEASED[lang]);
  });

  test(`no day before the first dated change has moved (${lang})`, async () => {
    const puzzles = {
      ...PUZZLES,
      mare: ['ladder', { target: 'mare' }],
      lion: ['ladder', { target: 'lion' }],
    };
    const found = {};
    for (const [name, [game, choice]] of Object.entries(puzzles)) {
      const { deal } = await open(game, lang, FIRST_CHANGE - 1, choice);
      found[name] = digest(days(FIRST_CHANGE, deal));
    }
    const rare = rareLists(sourcesOf(lang));
    const spellingsOn = (day) => wordsOfTheDay(rare, day).map(({ spelling }) => spelling);
    assert.deepEqual(
      { ...found, wordsOfTheDay: digest(days(FIRST_CHANGE, spellingsOn)) },
      BEFORE_CHANGES[lang],
    );
  });

  test(`the launch schedule is as it was (${lang})`, () => {
    const sources = sourcesOf(lang);
    const ladder = ladderWords(sources);
    const { frequencies, lexicons } = squaresWords(sources);
    const rare = rareLists(sources);
    const ladders = (target, words) => {
      const { round, routesTo } = toFixedTarget(target, words, 0);
      return digest(round.map(({ start }) => `${start} ${routesTo(target).pars.get(start)}`));
    };
    const found = {
      daily: digest(answersOn(fiveLetters(sources), 0)),
      weekend: digest(answersOn(sixLetters(sources), WEEKENDS.turn(2))),
      themes: digest(
        THEMES.flatMap((theme) => answersFrom(scheduleOf(sources, `theme-${theme}`), 0)),
      ),
      ladder: ladders(ladder.target, ladder),
      // A word that is found to be coarse may bring in a stand-in, so those are left out of this.
      otherTarget: ladders('rose', { ...ladder, coarse: [] }),
      deals: digest(days(1461, (day) => dealOn(day, frequencies))),
      scoring: digest(
        [...lexicons, lexiconOf(sources, 5)].flatMap((lexicon) => wordsOn(lexicon, 0)),
      ),
      wordsOfTheDay: digest(
        days(150, (day) => wordsOfTheDay(rare, day).map(({ spelling }) => spelling)),
      ),
    };
    assert.deepEqual(found, LAUNCH[lang]);
  });
}
