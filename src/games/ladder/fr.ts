// What Five Ladder says in French.
import type { Sentences } from './en.js';

const counted = (count: number, noun: string): string =>
  `${count}\u00a0${noun}${count > 1 ? 's' : ''}`;
const moves = (count: number): string => counted(count, 'coup');

function hints(count: number): string {
  if (!count) return '';
  return count === 1 ? ', avec un indice' : `, avec ${counted(count, 'indice')}`;
}

const fr: Sentences = {
  next: 'Prochaine échelle dans',
  legend: { green: 'déjà en place' },
  to: 'vers',
  daily: 'Cible du jour',
  offerDaily: 'Une nouvelle cible chaque jour',
  opening: (par) => `Changez une lettre à la fois. Idéal\u00a0: ${moves(par)}.`,
  progress: (count, par) => `${moves(count)} pour l’instant. Idéal\u00a0: ${moves(par)}.`,
  won(count, over, hinted) {
    const score = over ? `${over} de plus que l’idéal` : 'c’est l’idéal';
    return `Réussi en ${moves(count)}${hints(hinted)}\u00a0: ${score}.`;
  },
  lost: 'Partie abandonnée. Voici le chemin.',
  hinted: (word) => `Essayez ${word}.`,
  withHint: 'avec un indice',
  hintedBack: (word) => `Essayez de reculer jusqu’à ${word}.`,
  stepped: (word) => `Retour à ${word}.`,
  played: (word, matching) => `${word}, ${counted(matching, 'lettre')} sur 4 en place.`,
  refusals: {
    'too-short': 'Trop court\u00a0: il faut quatre lettres',
    'unknown-word': 'Mot absent de la liste',
    'not-one-letter': 'Changez une lettre, et une seule',
    repeated: 'Déjà sur l’échelle. Reculez pour y revenir.',
    'no-route': 'Aucun indice à partir de ce mot. Essayez de reculer.',
  },
  aids: { back: 'Reculer', hint: 'Indice', giveUp: 'Abandonner', sure: 'Vous abandonnez\u202f?' },
  approachesBeside: (words) => `À un coup du but\u00a0: ${words.join(', ')}`,
  sentence(count, par, hinted) {
    const outcome = count ? `réussi en ${moves(count)}` : 'partie abandonnée';
    return `${outcome}${hints(hinted)}\u202f; l’idéal est de ${moves(par)}.`;
  },
  theTarget: 'la cible',
  help: (target) => [
    `Allez du mot de départ à ${target} en changeant une seule lettre par coup. ` +
      'Chaque étape doit être un vrai mot, écrit sans accents.',
    'L’idéal est le plus petit nombre de coups possible. Les lettres déjà en place sont marquées.',
    'Reculer retire un barreau, mais le coup compte quand même. ' +
      'Tout indice demandé est signalé dans votre résultat.',
  ],
  dailyHelp:
    'Le départ et la cible changent chaque jour. Les échelles s’allongent au fil de la semaine.',
  approaches: (target) => `Mots qui mènent à ${target} en un coup`,
  bestRoute: 'Meilleur chemin',
  ordinaryRoute: (count, route) => `Avec des mots courants, ${moves(count)}\u00a0: ${route}`,
  yesterday: 'Meilleur chemin de la veille',
  yourMoves: 'Vos coups',
  verdict(from, word, change) {
    const move = `${from}, puis ${word}\u00a0:`;
    if (change === 0) return `${move} ni plus près ni plus loin du but.`;
    return `${move} ${change < 0 ? 'plus près' : 'plus loin'} du but.`;
  },
  average: (over) => `Écart moyen\u00a0: ${Number(over.toFixed(1)).toLocaleString('fr')}.`,
  hintedWins: (count, wins) => `Réussites avec un indice\u00a0: ${count} sur ${wins}.`,
  chart: 'Coups au-delà de l’idéal',
  par: 'Idéal',
  unlisted: (target) =>
    'L’attribut «\u00a0target\u00a0» attend un mot de quatre lettres figurant dans la liste, ' +
    `et non «\u00a0${target}\u00a0».`,
  unreachable: (target) =>
    `Trop peu de mots mènent à ${target}. ` +
    'Donnez à «\u00a0target\u00a0» un mot de quatre lettres qui a plus de voisins.',
};

export default fr;
