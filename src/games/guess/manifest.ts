// Five Letters: guess the word.
import type { Manifest } from '../../engine/manifest.js';
import { GUESSES } from './rules.js';

const manifest: Manifest = {
  title: 'Five Letters',
  order: 1,
  options: [
    'word',
    'issue',
    'clue',
    'definition',
    'name',
    'listId',
    'wordLang',
    'alphabet',
    'guesses',
    'guessesSrc',
    'words',
    'wordsSrc',
    'encoding',
    'schedule',
    'from',
    'firstIssue',
    'edition',
    'challenge',
  ],
  listOptions: ['edition', 'word', 'words', 'wordsSrc'],
  timeZone: 'local',
  scale: { lowest: 1, highest: GUESSES },
  dealsFrom({ challenge, edition }, lang) {
    if (challenge) return [];
    return edition ? [`answers-5-${lang}`, `editions-${lang}`] : [`answers-5-${lang}`];
  },
};

export default manifest;
