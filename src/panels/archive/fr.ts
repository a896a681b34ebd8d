// What the archive says in French.
import type { Sentences } from './en.js';

const fr: Sentences = {
  month: 'Mois',
  earlier: 'Mois précédent',
  later: 'Mois suivant',
  firstWeekday: 1,
  unplayed: 'partie non jouée',
  begun: 'partie commencée',
  lost: 'partie perdue',
  scored: (score) => `partie terminée, ${score}`,
  late: 'en rattrapage',
  noIssues: 'Aucune partie n’est encore ouverte.',
  older: 'Parties plus anciennes',
  issuesKey:
    'Case pleine\u00a0: jouée à temps. Contour épais\u00a0: rattrapage, hors série. ' +
    'Points de suspension\u00a0: partie commencée.',
  key:
    'Une partie jouée affiche son score. Case pleine\u00a0: jouée le jour même. ' +
    'Contour épais\u00a0: rattrapage, hors série. Points de suspension\u00a0: partie commencée.',
};

export default fr;
