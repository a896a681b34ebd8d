// The kinds of ladder, and a way to win one, for the tests that every game must pass.
import { fold } from '../../engine/fold.js';
import type { Examples } from '../../engine/manifest.js';
import { newSave } from '../../engine/save.js';

const examples: Examples = {
  choices: () => [{}, { target: 'mare' }, { target: 'daily' }],
  win(game, deal) {
    const [bestRoute] = game.resultNotes(game.start(deal), newSave(deal));
    return bestRoute!.route!.slice(1).flatMap((word) => [...fold(word), 'enter']);
  },
};

export default examples;
