// What the panel for setting a challenge says in French.
import type { Sentences } from './en.js';

const fr: Sentences = {
  intro:
    'Choisissez un mot et envoyez le lien. Le mot n’y apparaît pas, et la partie ne compte pas dans les statistiques.',
  word: 'Votre mot',
  make: 'Créer le lien',
  link: 'Lien',
  copy: 'Copier',
  letters: 'Le mot doit compter de quatre à sept lettres, sans autre signe.',
  unlisted: 'Ce mot n’est pas dans la liste',
};

export default fr;
