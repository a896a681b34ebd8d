// What the panel for setting a challenge says in French.
import type { Sentences } from './en.js';

const fr: Sentences = {
  intro:
    'Choisissez un mot et envoyez le lien. Le mot n’y apparaît pas, ' +
    'et la partie ne compte pas dans les statistiques.',
  word: 'Votre mot',
  make: 'Créer le lien',
  link: 'Lien',
  copy: 'Copier',
  letters: 'Le mot doit compter de quatre à sept lettres, sans autre signe.',
  unlisted:
    'Ce mot n’est pas dans la liste. Si c’est un nom propre, ou s’il est bien écrit, ' +
    'vous pouvez le garder.',
  useAnyway: 'Le garder quand même',
  unchecked:
    'Les essais de votre ami ne seront pas vérifiés\u00a0: toute suite de lettres sera acceptée.',
  unknowable:
    'Nous n’avons pas de liste à sept lettres\u00a0: relisez votre mot. ' +
    'Les essais de votre ami ne seront pas vérifiés non plus.',
};

export default fr;
