// What the community scores say in French.
import type { Sentences } from './en.js';

const count = (number: number): string => number.toLocaleString('fr');

const fr: Sentences = {
  today: 'Tout le monde aujourd’hui',
  month: 'Tout le monde ce mois-ci',
  overall: 'Tout le monde depuis le début',
  plays: 'Parties',
  average: 'Moyenne',
  lost: 'Échecs',
  top: (scores) => `Meilleurs scores\u00a0: ${scores.join(', ')}`,
  place: (rank, plays) =>
    `Votre place aujourd’hui\u00a0: ${count(rank)}${rank > 1 ? 'e' : 're'} sur ${count(plays)}.`,
  beat: (share, others) =>
    others > 1
      ? `Vous faites mieux que ${Math.floor(100 * share + 1e-9)}\u202f% des ${count(others)} autres joueurs.`
      : `Vous ${share ? 'faites' : 'ne faites pas'} mieux que le seul autre joueur.`,
  first: 'Personne d’autre n’a encore joué.',
  away: 'Les scores sont inaccessibles pour le moment.',
  later: 'Les scores sont inaccessibles pour le moment. Le vôtre sera envoyé plus tard.',
  sent: (withMoves) =>
    `Seuls le jeu, la langue, le jour et votre premier score${withMoves ? ' avec ses coups' : ''} sont envoyés, ` +
    'sous un identifiant aléatoire à usage unique. Désactivable dans les réglages.',
  notSent: 'Un résultat obtenu avec un indice n’est pas envoyé.',
};

export default fr;
