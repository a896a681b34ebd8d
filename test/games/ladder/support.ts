// A ladder game on a list that is small enough to see whole.
import en from '../../../src/generated/sentences/en/ladder.js';
import { toFixedTarget } from '../../../src/games/ladder/ladders.js';
import { presenter } from '../../../src/games/ladder/presenter.js';
import { rules } from '../../../src/games/ladder/rules.js';
import { spellingFrom } from '../../../src/games/ladder/spelling.js';
import { packLexicon, selectionOf } from '../../../words/tools/encode.js';

/** Only WORM leads on from DORM, and BOLD is a dead end. */
const WORDS = ['bold', 'card', 'cold', 'cord', 'dorm', 'lord', 'ward', 'warm', 'word', 'worm'];

/** Ladders to WARM. WORM is the commonest word, then WORD. */
export function smallGame({ words = WORDS, ordinary = words, coarse = ['worm'] } = {}) {
  const packed = {
    lexicon: packLexicon(words),
    target: 'warm',
    starts: selectionOf(words, ['bold', 'cold']),
    seasons: [],
    replacements: [],
    familiar: '',
    ordinary: selectionOf(words, ordinary),
    coarse,
    weights: words.map((word) => ({ worm: 'z', word: 'm' })[word] ?? 'a').join(''),
    spellings: {},
  };
  const ladders = toFixedTarget('warm', packed, 0);
  const context = { strings: en, spelling: spellingFrom({}), ladders, laddersOn: () => ladders };
  return { ...rules(ladders), ...presenter(context) };
}
