// What Five Ladder says in English.
const moves = (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`;
const hints = (count: number): string =>
  count ? `, with ${count === 1 ? 'a hint' : `${count} hints`}` : '';

const en = {
  next: 'Next ladder in',
  legend: { green: 'matches the target' },
  to: 'to',
  opening: (par: number): string => `Change one letter at a time. Par ${par}.`,
  progress: (count: number, par: number): string => `${moves(count)} so far. Par ${par}.`,
  won: (count: number, over: number, hinted: number): string =>
    `Reached in ${moves(count)}: ${over ? `${over} over par` : 'par'}${hints(hinted)}.`,
  lost: 'You gave up. The route is below.',
  hinted: (word: string): string => `Try ${word}.`,
  stepped: (word: string): string => `Back at ${word}.`,
  played: (word: string, matching: number): string => `${word}, ${matching} of 4 letters in place.`,
  refusals: {
    'too-short': 'Not in word list: four letters are needed',
    'unknown-word': 'Not in word list',
    'not-one-letter': 'Change exactly one letter',
    'no-route': 'No hint from here. Try stepping back.',
  },
  aids: { back: 'Step back', hint: 'Hint', giveUp: 'Give up', sure: 'Really give up?' },
  /** Set where the last steps are words that few players know. */
  approachesBeside: undefined as ((words: string[]) => string) | undefined,
  sentence: (count: number | undefined, par: number, hinted: number): string =>
    `${count ? `reached in ${moves(count)}` : 'given up'}${hints(hinted)}; par is ${par}.`,
  help: (target: string): string[] => [
    `Get from the start word to ${target}, changing exactly one letter a move. Every step must be a word.`,
    'Par is the fewest moves that can do it. Letters that match the target are marked.',
    'Stepping back undoes a rung, but its move still counts. A hint is marked in your result.',
  ],
  approaches: (target: string): string => `One move from ${target}`,
  bestRoute: 'Best route',
  yesterday: 'Yesterday’s best route',
  yourMoves: 'Your moves',
  verdict: (from: string, word: string, change: number): string =>
    `${from} to ${word}: ${change < 0 ? 'closer' : change > 0 ? 'further away' : 'no closer'}.`,
  average: (over: number): string => `Average: ${+over.toFixed(1)} over par.`,
  chart: 'Moves over par',
  par: 'Par',
  unlisted: (target: string): string =>
    `The attribute “target” takes a listed four-letter word, not “${target}”.`,
  unreachable: (target: string): string =>
    `Too few words lead to ${target}. Give “target” a more connected four-letter word.`,
};

export type Sentences = typeof en;
export default en;
