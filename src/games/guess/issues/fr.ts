// What a writer's list says in French, beyond what its reader says.
import reader from '../../../lists/fr.js';
import type { Sentences } from './en.js';

const fr: Sentences = {
  ...reader,
  needsFrom:
    'Une liste hebdomadaire a besoin de l’attribut «\u00a0from\u00a0»\u00a0: ' +
    'la date de son premier mot, au format AAAA-MM-JJ.',
  moreFaults: (count) => `${count} autres lignes ont une erreur.`,
  noSuchIssue: (asked, first, last) =>
    `L’attribut «\u00a0day\u00a0» demande le nº\u00a0${asked}, ` +
    `mais cette liste va du nº\u00a0${first} au nº\u00a0${last}.`,
  withheld: 'Cette partie n’est pas encore publiée.',
  finished: 'Toute la liste',
  solved: (solved, all) => `${solved} ${solved > 1 ? 'mots trouvés' : 'mot trouvé'} sur ${all}.`,
};

export default fr;
