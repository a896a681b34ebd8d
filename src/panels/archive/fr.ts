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
    'Choisissez une partie. Une case pleine a été jouée à temps. Une case au bord épais a été ' +
    'jouée en retard et ne compte pas dans votre série. Trois points signalent une partie à finir.',
  key:
    'Choisissez un jour. Une case pleine a été jouée à temps. Une case au bord épais a été jouée ' +
    'en retard et ne compte pas dans votre série. Trois points signalent une partie à finir.',
};

export default fr;
