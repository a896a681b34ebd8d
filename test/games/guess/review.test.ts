// The review's numbers, against a slow and plain way of getting them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { analyse } from '../../../src/games/guess/review/analysis.js';
import en from '../../../src/generated/sentences/en/review.js';
import { hardModeRefusal } from '../../../src/games/guess/rules.js';
import { score } from '../../../src/games/guess/score.js';
import { LANGUAGES } from '../../../src/languages/languages.js';
import { extra, listed, notesOf, open, runs } from '../support.js';

const reviewOffer = (game, board) =>
  game.offers(board, { rules: [] }).find(({ panel }) => panel === 'review');

const close = (a, b) => Math.abs(a - b) < 1e-7;
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** For each possible answer, how many of them would give a guess the same marks. */
function sizesOf(guess, answers) {
  const marks = answers.map((answer) => score(guess, answer).join());
  return marks.map((own) => marks.filter((other) => other === own).length);
}

const bitsOf = (guess, answers) =>
  mean(sizesOf(guess, answers).map((size) => Math.log2(answers.length / size)));

function assertPlain({ answer, guesses }, pool, familiar, hard) {
  const findings = notesOf(analyse({ answer, guesses }, pool, familiar, hard));
  assert.deepEqual(
    findings.map(({ guess }) => guess),
    guesses,
  );
  const fitting = (played) =>
    pool.filter((word) =>
      played.every((guess) => `${score(guess, word)}` === `${score(guess, answer)}`),
    );
  findings.forEach(({ guess, before, after, bits, best, bestBits, luck }, turn) => {
    const earlier = guesses.slice(0, turn);
    assert.deepEqual([before, after], [fitting(earlier), fitting([...earlier, guess])]);
    assert.ok(close(bits, bitsOf(guess, before)));

    const allowed = familiar.filter(
      (word) => !hard || !hardModeRefusal({ answer, guesses: earlier }, word),
    );
    const gains = allowed.map((word) => bitsOf(word, before));
    const equals = allowed.filter((_, index) => close(gains[index], Math.max(...gains)));
    assert.ok(close(bestBits, Math.max(...gains)));
    assert.equal(best, equals.find((word) => before.includes(word)) ?? equals[0]);

    const left = sizesOf(guess, before).map((size, index) => (before[index] === guess ? 0 : size));
    const own = left[before.indexOf(answer)];
    assert.ok(close(luck, mean(left.map((size) => (size > own ? 1 : size === own ? 0.5 : 0)))));
  });
}

for (const length of [4, 5, 6, 7]) {
  test(`agrees with the plain version on ${length}-letter words full of repeats`, () => {
    const word = fc.stringMatching(new RegExp(`^[abcz]{${length}}$`));
    const words = fc.uniqueArray(word, { minLength: 1, maxLength: 15, size: 'max' });
    const property = fc.property(
      words,
      words,
      fc.nat(),
      fc.boolean(),
      (pool, others, pick, hard) => {
        const answer = pool[pick % pool.length];
        assertPlain(
          { answer, guesses: [...others.filter((other) => other !== answer).slice(0, 3), answer] },
          pool,
          [...others, ...pool],
          hard,
        );
      },
    );
    fc.assert(property, runs(40));
  });
}

const linesOf = (notes) => notesOf(notes).flatMap(({ lines = [] }) => lines);

for (const lang of LANGUAGES) {
  const answers = listed(lang, 'answers-5.tsv');

  test(`agrees with the plain version on real answers (${lang})`, () => {
    const pool = answers.filter((_, index) => index % 8 === 0);
    assertPlain(
      { answer: pool[50], guesses: [answers[1], answers[301], pool[50]] },
      pool,
      pool,
      false,
    );
  });

  test(`suggests familiar words and never a coarse one (${lang})`, async () => {
    const familiar = new Set(listed(lang, 'answers-5.tsv', 'answers-6.tsv', 'everyday.txt'));
    assert.deepEqual(
      listed(lang, 'coarse.txt').filter((word) => familiar.has(word)),
      [],
    );
    const mare = { writers: { issue: { word: 'mare', answer: 'mare', gaps: {} }, others: [] } };
    for (const [choice, more] of [[{}], [{ edition: 'weekend' }], [{}, mare]]) {
      const game = await open('guess', lang, 0, choice, more);
      const answer = game.deal(0);
      const guesses = ['z'.repeat(answer.length), `${answer.slice(0, -1)}q`, answer];
      const notes = await reviewOffer(game, { answer, guesses }).notes();
      const named = linesOf(notes)
        .join(' ')
        .match(/\b[A-Z]{4,}\b/g);
      assert.deepEqual(
        named.filter((word) => !familiar.has(word.toLowerCase()) && word.toLowerCase() !== answer),
        [],
      );
    }
  });
}

test('puts its findings in words, and names the words left when they are few', async () => {
  const review = await extra('review-en');
  const notes = notesOf(
    review(
      en,
      { answer: 'cold', guesses: ['bold', 'cold'] },
      ['bold', 'cold', 'gold', 'crab'],
      false,
    ),
  );
  assert.deepEqual(notes[0].bars, [
    { label: 'BOLD', count: 4, own: false },
    { label: 'COLD', count: 2, own: true },
  ]);
  assert.deepEqual(linesOf(notes), [
    '4 possible answers before, 2 after.',
    '75% as informative as the best guess, CRAB.',
    'Unlucky: 25 on a scale of 100.',
    'Left: COLD, GOLD.',
    'Solved, with 2 answers still possible.',
    'No familiar word would have told you more.',
    'Lucky: 75 on a scale of 100.',
  ]);
});

test('gives nothing away about the order of the coming answers', async () => {
  const review = await extra('review-en');
  const pool = ['bold', 'cold', 'gold'];
  const board = { answer: 'cold', guesses: ['jazz', 'cold'] };
  assert.deepEqual(
    linesOf(review(en, board, [...pool].reverse(), false)),
    linesOf(review(en, board, pool, false)),
  );
});

test('is not offered for a length that has no list', async () => {
  const game = await open('guess', 'en');
  assert.equal(reviewOffer(game, { answer: 'kitchen', guesses: ['kitchen'] }), undefined);
});
