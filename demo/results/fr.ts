// What the page of results says in French.
import type { Sentences } from './en.js';

const DEPLOY = '«\u00a0npm run tally:deploy\u00a0»';

const fr: Sentences = {
  title: 'Résultats',
  lead: 'Combien ont joué, et avec quel succès.',
  choose: 'Choisir un jeu',
  puzzle: 'Jeu',
  ownList: 'Ma propre liste',
  listId: 'Identifiant de la liste',
  language: 'Langue du jeu',
  service: 'Adresse de votre service communautaire',
  show: 'Voir les résultats',
  download: 'Télécharger le CSV',
  earlier: 'Voir les résultats plus anciens',
  table: 'Résultats par date',
  method:
    'Seule compte la première partie terminée à temps dans chaque navigateur. ' +
    'Toute personne qui a l’adresse de cette page peut lire ces chiffres.',

  loading: 'Chargement…',
  needsService: 'Indiquez l’adresse de votre service communautaire. Elle commence par https://.',
  needsList:
    'Indiquez l’identifiant de votre liste\u00a0: ' +
    'le «\u00a0list-id\u00a0» de son code ou de son lien.',
  unknownService: (host) =>
    `Ce lien demande des chiffres à ${host}, qui n’est pas le service de ce site. ` +
    'Ne continuez que si vous connaissez cette adresse.',
  accept: (host) => `Voir les résultats de ${host}`,
  noPlays: 'Aucun résultat n’a encore été compté pour ce jeu.',
  noListPlays:
    'Aucun résultat n’a encore été compté pour cette liste. Vérifiez son identifiant, ' +
    'majuscules comprises, et que le comptage est activé.',
  faults: {
    unreachable: () =>
      'Le service est injoignable. Vérifiez son adresse et votre connexion, puis réessayez.',
    origin: (origin) =>
      `Le service ne répond pas à ce site. Lancez ${DEPLOY} et ajoutez ${origin} à ses sites.`,
    missing: () =>
      'Cette adresse ne donne pas de résultats. ' +
      `Vérifiez-la, ou mettez à jour un ancien service avec ${DEPLOY}.`,
    refused: () => 'Le service a refusé la demande. Un identifiant a de 1 à 100 caractères.',
    busy: () => 'Le service ne peut pas répondre pour le moment. Réessayez dans une minute.',
  },

  source: (dates, host) => `${dates}, d’après ${host}`,
  plays: (count) => (count < 2 ? 'Partie' : 'Parties'),
  winRate: 'Réussite',
  average: 'Moyenne',
  playsByDay: 'Parties par jour',
  playsByIssue: 'Parties par numéro',
  solved: 'Réussites',
  lost: 'Échecs',
  spread: 'Répartition des scores',
  units: { guess: 'Essais utilisés', ladder: 'Coups de plus que l’idéal', squares: 'Points' },
  day: 'Jour',
  issue: 'Numéro du',
  bar: (label, count) => `${label}\u00a0: ${count}`,
  band(low, high) {
    if (high === Infinity) return `Score de ${low} ou plus`;
    return low === high ? `Score de ${low}` : `Score de ${low} à ${high}`;
  },

  // A French spreadsheet splits at semicolons, since the comma is its decimal mark.
  csv: { delimiter: ';', date: 'Date', winRate: 'Réussite (%)', file: 'resultats' },
};

export default fr;
