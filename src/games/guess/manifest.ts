// Five Letters: guess the word.
import type { Listing, Manifest } from '../../engine/manifest.js';
import type { Save } from '../../engine/save.js';
import type { Lang } from '../../languages/languages.js';
import { GUESSES } from './rules.js';

function progress({ moves, scores }: Save, outOf: string): string {
  if (!scores.length) return `${moves.length} ${outOf} ${GUESSES}`;
  return `${scores[0] ?? 'X'}/${GUESSES}`;
}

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

export const listing: Record<Lang, Listing> = {
  en: { tagline: 'Find the word in six guesses.', progress: (save) => progress(save, 'of') },
  fr: { tagline: 'Trouvez le mot en six essais.', progress: (save) => progress(save, 'sur') },
};
