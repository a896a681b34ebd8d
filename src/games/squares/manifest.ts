// Five Squares: build words in a grid of five by five.
import type { Listing, Manifest } from '../../engine/manifest.js';
import type { Lang } from '../../languages/languages.js';

const manifest: Manifest = {
  title: 'Five Squares',
  order: 3,
  options: [],
  listOptions: [],
  timeZone: 'Europe/London',
  scale: { lowest: 0, highest: 50, forPoints: true },
  dealsFrom: (_choice, lang) => [`words-5-${lang}`],
};

export default manifest;

export const listing: Record<Lang, Listing> = {
  en: {
    tagline: 'Make words across and down.',
    progress({ moves, scores: [points] }) {
      if (typeof points !== 'number') return `${moves.length} of 25`;
      return `${points} ${points === 1 ? 'pt' : 'pts'}`;
    },
  },
  fr: {
    tagline: 'Croisez des mots dans la grille.',
    progress({ moves, scores: [points] }) {
      if (typeof points !== 'number') return `${moves.length} sur 25`;
      return `${points}\u00a0${points > 1 ? 'pts' : 'pt'}`;
    },
  },
};
