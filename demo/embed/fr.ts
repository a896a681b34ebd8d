// What the page for an iframe says in French.
import type { Sentences } from './en.js';

const fr: Sentences = {
  ownTab: 'Ouvrir dans un onglet pour garder sa série',
  forgets: 'Ce navigateur peut oublier les parties jouées ici.',
  tooSmall: 'Le jeu manque de place ici.',
  play: 'Jouer dans un onglet',
};

export default fr;
