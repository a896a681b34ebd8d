// What the review says in French.
import game from '../fr.js';
import type { Sentences } from './en.js';

// The first use of Intl can block for 50 ms.
const count = (number: number): string => `${number}`.replace(/\B(?=(\d{3})+$)/g, '\u202f');

function verdictOn(luck: number): string {
  if (luck > 0.7) return 'Coup de chance';
  return luck < 0.3 ? 'Pas de chance' : 'Chance moyenne';
}

const fr: Sentences = {
  legend: game.legend,
  chart: 'Réponses encore possibles avant chaque essai',
  narrowed: (before, after) =>
    `${count(before)} ${before > 1 ? 'réponses possibles' : 'réponse possible'} avant, ${count(after)} après.`,
  solved: (before) =>
    before > 1
      ? `Trouvé parmi ${count(before)} réponses encore possibles.`
      : 'Trouvé\u00a0: c’était la seule réponse possible.',
  asGood: 'Aucun mot courant ne vous en aurait appris davantage.',
  compared: (percent, best) =>
    `Cet essai apporte ${percent}\u202f% de l’information qu’aurait donnée le meilleur, ${best}.`,
  luck: (luck) => `${verdictOn(luck)}\u00a0: ${Math.round(100 * luck)} sur 100.`,
  left: (words) => `Il restait\u00a0: ${words.join(', ')}.`,
};

export default fr;
