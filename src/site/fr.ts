// What every page with a game on it may say, in French.
import type { Sentences } from './en.js';

const fr: Sentences = {
  foreignList:
    'Ce lien demande une liste de mots à un site absent de site.json\u00a0: ' +
    'voici donc le jeu habituel.',
  badLink: (parameter) =>
    `«\u00a0${parameter}\u00a0» attend une adresse commençant par http:// ou https://\u202f; ` +
    'ce paramètre est ignoré.',
  badColour: (parameter) =>
    `«\u00a0${parameter}\u00a0» attend six chiffres hexadécimaux, comme 17704d\u202f; ` +
    'ce paramètre est ignoré.',
  damaged: (parameter) =>
    `«\u00a0${parameter}\u00a0» a été tronqué ou modifié dans ce lien\u202f; ce paramètre est ignoré.`,
  noModule: 'Le jeu n’a pas pu être chargé. Vérifiez votre connexion, puis actualisez la page.',
};

export default fr;
