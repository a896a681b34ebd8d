// A clue of one word, typed after a comma, is asked about and never queued as a word unasked.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH } from '../../src/languages/letters.js';
import { nextQuestion } from '../../src/list-editor/import-questions.js';
import { readSource, type ImportAnswers } from '../../src/list-editor/import-source.js';
import { sentencesIn } from '../../src/list-editor/wording.js';

function typed(content: string, answers: ImportAnswers = {}) {
  const reading = readSource({ content }, ENGLISH, answers);
  const question = nextQuestion({ content }, answers, reading, 0, sentencesIn('en'));
  return { question, rows: reading.rows.map(({ word, clue }) => `${word}/${clue}`).join(' ') };
}

test('a second word on a line is a clue or a word, as the writer says', () => {
  const text = 'lemon, Sour\nplum';
  assert.deepEqual(
    typed(text).question?.choices.map(({ answers }) => typed(text, answers)),
    ['lemon/Sour plum/', 'lemon/ Sour/ plum/'].map((rows) => ({ question: undefined, rows })),
  );
  assert.match(typed('lemon, Sour').question!.text, /“Sour” a clue/);
  for (const plain of ['lemon, plum, fig', 'lemon\nplum', 'lemon, A sour one', 'lemon,\nplum,']) {
    assert.equal(typed(plain).question, undefined);
  }
});
