// What the standalone page says in French.
import type { Sentences } from './en.js';

const fr: Sentences = {
  title: 'Five Letters\u00a0: trois jeux de lettres quotidiens',
  description:
    'Devinez le mot, grimpez à l’échelle, remplissez le carré. Trois nouveaux jeux par jour, gratuits, sans compte, même hors ligne.',
  tagline: 'Trois jeux de lettres, chaque jour.',
  games: 'Jeux',
  guess: 'Trouvez le mot en six essais.',
  ladder: 'Changez une lettre à la fois.',
  squares: 'Croisez des mots dans la grille.',
  fresh: 'À jouer',
  done: 'Terminé\u00a0:',
  about: 'Installer et plus',
  close: 'Fermer',
  install: 'Sur votre écran d’accueil',
  installed: 'Le jeu s’ouvre comme une application, même sans réseau.',
  ios: 'iPhone et iPad',
  iosSteps:
    'Dans Safari, ouvrez le menu Partager, puis choisissez «\u00a0Sur l’écran d’accueil\u00a0».',
  android: 'Android',
  androidSteps:
    'Dans Chrome, ouvrez le menu ⋮, puis choisissez «\u00a0Ajouter à l’écran d’accueil\u00a0» ou «\u00a0Installer l’application\u00a0».',
  backup:
    'Sur iPhone et iPad, l’application démarre sans historique, et Safari efface celui d’un site après sept jours sans visite. ' +
    'Faites d’abord une sauvegarde dans les réglages du jeu, puis restaurez-la dans l’application.',
  more: 'À emporter',
  builder: 'Mettre un jeu sur votre site ou dans votre infolettre',
  offline: 'Télécharger les trois jeux en un seul fichier',
  privacy: 'Sans compte, sans cookies, sans publicité.',
};

export default fr;
