// Five Ladder: change one letter at a time.
import { isPlain } from '../../engine/fold.js';
import type { Listing, Manifest } from '../../engine/manifest.js';
import type { Save } from '../../engine/save.js';
import type { Lang } from '../../languages/languages.js';
import { HINT_SIGN, isHinted } from './board.js';

interface ProgressWords {
  moves(count: number): string;
  par: string;
  gaveUp: string;
}

const EN: ProgressWords = {
  moves: (count) => `${count} ${count === 1 ? 'move' : 'moves'}`,
  par: 'Par',
  gaveUp: 'Gave up',
};

const FR: ProgressWords = {
  moves: (count) => `${count}\u00a0${count > 1 ? 'coups' : 'coup'}`,
  par: 'Idéal',
  gaveUp: 'Abandon',
};

function standing({ moves, scores: [score] }: Save, words: ProgressWords): string {
  if (score === undefined) return words.moves(moves.filter(isPlain).length);
  if (score === null) return words.gaveUp;
  return score ? `${words.par} +${score}` : words.par;
}

function progress(save: Save, words: ProgressWords): string {
  const text = standing(save, words);
  return isHinted(save) ? `${text} ${HINT_SIGN}` : text;
}

const manifest: Manifest = {
  title: 'Five Ladder',
  order: 2,
  options: ['target'],
  listOptions: ['target'],
  timeZone: 'local',
  // A ladder can wander for ever, but the community service keeps a count for each score.
  scale: { lowest: 0, highest: 200 },
  dealsFrom: ({ target }, lang) => (target === 'daily' ? [`ladder-daily-${lang}`] : []),
};

export default manifest;

export const listing: Record<Lang, Listing> = {
  en: { tagline: 'Change one letter at a time.', progress: (save) => progress(save, EN) },
  fr: { tagline: 'Changez une lettre à la fois.', progress: (save) => progress(save, FR) },
};
