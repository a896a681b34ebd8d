// What Five Ladder says in English.
const moves = (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`;

function hints(count: number): string {
  if (!count) return '';
  return count === 1 ? ', with a hint' : `, with ${count} hints`;
}

const en = {
  next: 'Next ladder in',
  legend: { green: 'matches the target' },
  to: 'to',
  daily: 'Daily target',
  offerDaily: 'A new target each day',
  opening: (par: number): string => `Change one letter at a time. Par ${par}.`,
  progress: (count: number, par: number): string => `${moves(count)} so far. Par ${par}.`,
  won(count: number, over: number, hinted: number): string {
    const score = over ? `${over} over par` : 'par';
    return `Reached in ${moves(count)}: ${score}${hints(hinted)}.`;
  },
  lost: 'You gave up. The route is below.',
  hinted: (word: string): string => `Try ${word}.`,
  withHint: 'with a hint',
  hintedBack: (word: string): string => `Try stepping back to ${word}.`,
  stepped: (word: string): string => `Back at ${word}.`,
  played: (word: string, matching: number): string => `${word}, ${matching} of 4 letters in place.`,
  refusals: {
    'too-short': 'Not in word list: four letters are needed',
    'unknown-word': 'Not in word list',
    'not-one-letter': 'Change exactly one letter',
    repeated: 'Already on the ladder. Step back to it instead.',
    'no-route': 'No hint from here. Try stepping back.',
  },
  aids: { back: 'Step back', hint: 'Hint', giveUp: 'Give up', sure: 'Really give up?' },
  /** Set in a language where the last steps are words that few players would think of. */
  approachesBeside: undefined as ((words: string[]) => string) | undefined,
  sentence(count: number | undefined, par: number, hinted: number): string {
    const outcome = count ? `reached in ${moves(count)}` : 'given up';
    return `${outcome}${hints(hinted)}; par is ${par}.`;
  },
  /** Stands in the help for a target that changes. */
  theTarget: 'the target',
  help: (target: string): string[] => [
    `Get from the start word to ${target}, changing exactly one letter a move. ` +
      'Every step must be a word.',
    'Par is the fewest moves that can do it. Letters that match the target are marked.',
    'Stepping back undoes a rung, but its move still counts. A hint is marked in your result.',
  ],
  dailyHelp: 'The start and the target change every day. Ladders grow longer through the week.',
  approaches: (target: string): string => `One move from ${target}`,
  bestRoute: 'Best route',
  ordinaryRoute: (count: number, route: string): string =>
    `With everyday words, ${moves(count)}: ${route}`,
  yesterday: 'Yesterday’s best route',
  yourMoves: 'Your moves',
  verdict(from: string, word: string, change: number): string {
    if (change === 0) return `${from} to ${word}: no closer.`;
    return `${from} to ${word}: ${change < 0 ? 'closer' : 'further away'}.`;
  },
  average: (over: number): string => `Average: ${Number(over.toFixed(1))} over par.`,
  hintedWins: (count: number, wins: number): string => `Wins with a hint: ${count} of ${wins}.`,
  chart: 'Moves over par',
  par: 'Par',
  unlisted: (target: string): string =>
    `The attribute “target” takes a listed four-letter word, not “${target}”.`,
  unreachable: (target: string): string =>
    `Too few words lead to ${target}. Give “target” a more connected four-letter word.`,
};

export type Sentences = typeof en;
export default en;
