// The kinds of Five Letters puzzle, and a way to win one, for the tests that every game must pass.
import type { Examples } from '../../engine/manifest.js';
import { writeChallenge } from './challenge/code.js';

const examples: Examples = {
  choices: (lang) => [
    {},
    { edition: 'weekend' },
    { edition: 'animals' },
    { challenge: writeChallenge(lang, 'mare') },
  ],
  win: (_game, answer) => [...answer, 'enter'],
};

export default examples;
