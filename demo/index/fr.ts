// What the standalone page says in French.
import { GAMES } from '../../src/games/catalogue.js';
import type { Sentences } from './en.js';

const count = ['Un', 'Deux', 'Trois', 'Quatre', 'Cinq', 'Six'][GAMES.length - 1] ?? 'Plusieurs';

const fr: Sentences = {
  title: `Five Letters\u00a0: ${count.toLowerCase()} jeux de lettres quotidiens`,
  description:
    'Devinez le mot, grimpez à l’échelle, remplissez le carré. ' +
    `${count} nouveaux jeux par jour, gratuits, sans compte, même hors ligne.`,
  tagline: `${count} jeux de lettres, chaque jour.`,
  games: 'Jeux',
  backTo: 'Retour à',
  fresh: 'À jouer',
  done: 'Terminé\u00a0:',
  about: 'Installer et plus',
  aboutList: 'Installer',
  close: 'Fermer',
  install: 'Sur votre écran d’accueil',
  installed: 'Le jeu s’ouvre comme une application, même sans réseau.',
  installedList: 'Ce jeu s’ouvre alors directement, comme une application.',
  ios: 'iPhone et iPad',
  iosSteps:
    'Dans Safari, ouvrez le menu Partager, puis choisissez «\u00a0Sur l’écran d’accueil\u00a0».',
  android: 'Android',
  androidSteps:
    'Dans Chrome, ouvrez le menu ⋮, puis choisissez «\u00a0Ajouter à l’écran d’accueil\u00a0» ' +
    'ou «\u00a0Installer l’application\u00a0».',
  backup:
    'Sur iPhone et iPad, l’application démarre sans historique, ' +
    'et Safari efface celui d’un site après sept jours sans visite. ' +
    'Faites d’abord une sauvegarde dans les réglages du jeu, ' +
    'puis restaurez-la dans l’application.',
  more: 'À emporter',
  builder: 'Mettre un jeu sur votre site ou dans votre newsletter',
  offline: 'Télécharger tous les jeux en un seul fichier',
  privacy: 'Sans compte, sans cookies, sans publicité.',
  bringQuestion: 'Ajouter à votre historique les parties de la page d’où vous venez\u202f?',
  bring: 'Les ajouter',
  leave: 'Non',
  notBrought: 'Vos parties précédentes n’ont pas pu être reprises ici.',
};

export default fr;
