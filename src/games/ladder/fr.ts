// What Five Ladder says in French.
import type { Sentences } from './en.js';

const moves = (count: number): string => `${count}\u00a0coup${count > 1 ? 's' : ''}`;
const hints = (count: number): string =>
  count ? `, avec ${count > 1 ? `${count}\u00a0indices` : 'un indice'}` : '';

const fr: Sentences = {
  next: 'Prochaine échelle dans',
  legend: { green: 'déjà en place' },
  to: 'vers',
  opening: (par) => `Changez une lettre à la fois. Idéal\u00a0: ${moves(par)}.`,
  progress: (count, par) => `${moves(count)} pour l’instant. Idéal\u00a0: ${moves(par)}.`,
  won: (count, over, hinted) =>
    `Réussi en ${moves(count)}${hints(hinted)}\u00a0: ${over ? `${over} de plus que l’idéal` : 'c’est l’idéal'}.`,
  lost: 'Partie abandonnée. Voici le chemin.',
  hinted: (word) => `Essayez ${word}.`,
  stepped: (word) => `Retour à ${word}.`,
  played: (word, matching) =>
    `${word}, ${matching}\u00a0lettre${matching > 1 ? 's' : ''} sur 4 en place.`,
  refusals: {
    'too-short': 'Trop court\u00a0: il faut quatre lettres',
    'unknown-word': 'Mot absent de la liste',
    'not-one-letter': 'Changez une lettre, et une seule',
    'no-route': 'Aucun indice à partir de ce mot. Essayez de reculer.',
  },
  aids: { back: 'Reculer', hint: 'Indice', giveUp: 'Abandonner', sure: 'Vous abandonnez\u202f?' },
  approachesBeside: (words) => `À un coup du but\u00a0: ${words.join(', ')}`,
  sentence: (count, par, hinted) =>
    `${count ? `réussi en ${moves(count)}` : 'partie abandonnée'}${hints(hinted)}\u202f; l’idéal est de ${moves(par)}.`,
  help: (target) => [
    `Allez du mot de départ à ${target} en changeant une seule lettre par coup. Chaque étape doit être un vrai mot, écrit sans accents.`,
    'L’idéal est le plus petit nombre de coups possible. Les lettres déjà en place sont marquées.',
    'Reculer retire un barreau, mais le coup compte quand même. Tout indice demandé est signalé dans votre résultat.',
  ],
  approaches: (target) => `Mots qui mènent à ${target} en un coup`,
  bestRoute: 'Meilleur chemin',
  yesterday: 'Meilleur chemin de la veille',
  yourMoves: 'Vos coups',
  verdict: (from, word, change) =>
    `${from}, puis ${word}\u00a0: ${change < 0 ? 'plus près' : change > 0 ? 'plus loin' : 'ni plus près ni plus loin'} du but.`,
  average: (over) => `Écart moyen\u00a0: ${`${+over.toFixed(1)}`.replace('.', ',')}.`,
  chart: 'Coups au-delà de l’idéal',
  par: 'Idéal',
  unlisted: (target) =>
    `L’attribut «\u00a0target\u00a0» attend un mot de quatre lettres figurant dans la liste, et non «\u00a0${target}\u00a0».`,
  unreachable: (target) =>
    `Trop peu de mots mènent à ${target}. Donnez à «\u00a0target\u00a0» un mot de quatre lettres qui a plus de voisins.`,
};

export default fr;
