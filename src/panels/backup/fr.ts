// What backups say in French.
import type { Sentences } from './en.js';

const fr: Sentences = {
  why:
    'Votre historique n’existe que dans ce navigateur. ' +
    'Safari l’efface après sept jours sans visite, ' +
    'et une appli de l’écran d’accueil a le sien.',
  save: 'Sauvegarder',
  saveFile: 'Enregistrer un fichier',
  copyCode: 'Copier un code',
  restore: 'Restaurer',
  paste: 'Collez un code. Il s’ajoute aux parties déjà présentes.',
  restoreCode: 'Restaurer le code',
  restoreFile: 'Ouvrir un fichier',
  restored: (count) =>
    count
      ? `${count.toLocaleString('fr')}\u00a0${count > 1 ? 'parties restaurées' : 'partie restaurée'}.`
      : 'Tout le contenu de cette sauvegarde est déjà là.',
  differed: (count) =>
    `${count}\u00a0${count > 1 ? 'jours avaient' : 'jour avait'} un autre résultat dans la sauvegarde.`,
  keptOwn: (count) => `Résultats gardés de cet appareil\u00a0: ${count}.`,
  tookRestored: (count) => `Résultats pris à la sauvegarde, car joués à temps\u00a0: ${count}.`,
  mayNotSave:
    'Si aucun fichier n’a été enregistré, cette page l’interdit. ' +
    'Utilisez «\u00a0Copier un code\u00a0».',
  erase: 'Effacer l’historique',
  sure:
    'Effacer toutes les parties et statistiques de ce navigateur\u202f? ' +
    'Vous pourrez annuler tant que vous restez sur la page.',
  yes: 'Effacer',
  no: 'Annuler',
  erased: 'Votre historique est effacé.',
  undo: 'Annuler l’effacement',
  undone: 'Votre historique est revenu.',
  faults: {
    foreign: 'Ce n’est pas une sauvegarde de Five Letters. Rien n’a été modifié.',
    damaged: 'Cette sauvegarde est abîmée ou incomplète. Rien n’a été modifié.',
    newer: 'Cette sauvegarde vient d’une version plus récente du jeu. Rien n’a été modifié.',
    tooLarge:
      'C’est trop volumineux pour une sauvegarde\u00a0: la limite est de 10\u00a0Mo. ' +
      'Rien n’a été modifié.',
    noRoom:
      'Ce navigateur ne peut pas conserver la sauvegarde\u00a0: ' +
      'son stockage est plein ou bloqué. Rien n’a été modifié.',
  },
};

export default fr;
