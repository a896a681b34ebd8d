// Ten years of history: every day of all three games, as the rules play it and the game stores it.
import { writeSave } from '../../src/engine/save.js';
import { MANIFESTS } from '../../src/games/catalogue.js';
import { open, playing } from '../games/support.js';
import { winning } from './hands.js';
import { GAMES } from './pages.js';
import { TODAY } from './rig.js';

/** A heavy player: six guesses a day, and each Squares grid filled twice. */
async function play() {
  const history = {};
  for (const name of GAMES) {
    const game = await open(name, 'en', TODAY);
    for (let day = 0; day < TODAY; day++) {
      const { save } = playing(game, game.deal(day), winning(name, game, day));
      if (!save.scores.length)
        throw new Error(`The benchmark did not finish day ${day} of ${name}.`);
      const kept = MANIFESTS[name].scale.forPoints
        ? { ...save, attempt: 2, scores: [20 + (day % 25), ...save.scores] }
        : save;
      history[`five.${name}.en.${day}`] = writeSave(kept);
    }
  }
  return history;
}

let played;

export const decade = () => (played ??= play());
