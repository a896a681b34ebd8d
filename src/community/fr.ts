// What the community scores say in French.
import type { Sentences } from './en.js';

const count = (number: number): string => number.toLocaleString('fr');

/** Rounded down, so that 100% means everyone. The tiny sum undoes the error in a fraction. */
const percent = (share: number): string => `${Math.floor(100 * share + 1e-9)}\u202f%`;

const HOW_SENT = 'sous un identifiant aléatoire à usage unique. Désactivable dans les réglages.';

const fr: Sentences = {
  today: 'Tout le monde aujourd’hui',
  issue: 'Tout le monde sur ce numéro',
  month: 'Tout le monde ce mois-ci',
  overall: 'Tout le monde depuis le début',
  plays: (plays) => (plays < 2 ? 'Grille' : 'Grilles'),
  average: 'Moyenne',
  lost: 'Échecs',
  top(scores) {
    const label = scores.length < 2 ? 'Meilleur score' : 'Meilleurs scores';
    return `${label}\u00a0: ${scores.join(', ')}`;
  },

  place: (rank, plays) =>
    `Votre place aujourd’hui\u00a0: ${count(rank)}${rank > 1 ? 'e' : 're'} sur ${count(plays)}.`,
  beat(share, others) {
    if (others > 1) {
      return `Vous faites mieux que ${percent(share)} des ${count(others)} autres joueurs.`;
    }
    return `Vous ${share ? 'faites' : 'ne faites pas'} mieux que le seul autre joueur.`;
  },
  beatOfAll(share, plays) {
    if (plays === 1) return 'Un seul résultat a été compté jusqu’ici.';
    return `Vous faites mieux que ${percent(share)} des ${count(plays)} résultats comptés.`;
  },
  first: 'Personne d’autre n’a encore joué.',

  away: 'Les scores sont inaccessibles pour le moment.',
  later: 'Les scores sont inaccessibles pour le moment. Le vôtre sera envoyé plus tard.',
  unavailable: 'Les scores des autres joueurs ne sont pas disponibles sur ce site.',
  notYetCounted:
    'Votre résultat n’a pas été compté, car ce site n’est pas encore prêt à le recevoir. ' +
    'Il sera renvoyé plus tard.',
  notCounted: 'Votre résultat n’a pas été compté.',
  repeat: 'Ce résultat n’a pas été compté\u00a0: seul le premier de cet appareil l’est.',
  hinted: 'Un résultat obtenu avec un indice n’est pas envoyé.',
  debugged:
    'Ce résultat n’a pas été compté\u00a0: ' +
    'une partie jouée avec «\u00a0debug\u00a0» n’est pas envoyée.',

  sent(withMoves) {
    const score = withMoves ? 'votre premier score avec ses coups' : 'votre premier score';
    return `Seuls le jeu, la langue, le jour et ${score} sont envoyés, ${HOW_SENT}`;
  },
  sentOfList:
    'Seuls le jeu, la liste, la langue, le jour et votre premier score sont envoyés, ' + HOW_SENT,
};

export default fr;
