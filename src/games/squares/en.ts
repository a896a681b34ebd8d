// What Five Squares says in English.
const points = (count: number): string => `${count} ${count === 1 ? 'point' : 'points'}`;

const en = {
  next: 'Next letters in',
  drawKey: 'Draw a letter',
  legend: { green: 'in a word' },
  choose: (turn: number, score: number): string =>
    `Pick your letter: ${turn} of 13. Score ${score}.`,
  draw: (turn: number, score: number): string =>
    `Press ? to draw letter ${turn} of 12. Score ${score}.`,
  place: (letter: string, score: number): string => `Pick a cell for ${letter}. Score ${score}.`,
  done: (score: number, face: string): string => `${score} out of 50 ${face}`,
  guide: {
    choose:
      'Make words across and down: each letter of a word scores a point. ' +
      'Start with any letter on the keys below.',
    placeOwn: 'Now choose any cell for it. A letter stays where you put it.',
    draw:
      'Every other letter is dealt to you, the same for everyone. Press the ? ' +
      'key to see this one.',
    placeDealt: 'Put it where it may help a word of three to five letters. Then you choose again.',
  },
  coarse: 'A coarse word scores like any other, but we do not spell it out.',
  placed: (letter: string, row: number, column: number): string =>
    `${letter} in row ${row}, column ${column}.`,
  line: (word: string, score: number): string => `${word} ${points(score)}`.trim(),
  refusals: {
    'choose-first': 'Pick a letter first',
    'draw-first': 'Press ? to draw your letter first',
    'cell-taken': 'That cell is taken',
    'place-drawn': 'Place the letter that you drew',
    'own-turn': 'This letter is yours to choose',
  },
  replay: 'replay',
  sentence: (score: number, replay: boolean): string =>
    `${points(score)} out of 50${replay ? ', on a replay' : ''}.`,
  help: [
    'Fill the grid to make words across and down. ' +
      'You choose 13 letters and are dealt 12, by turns.',
    'On your turn pick a letter, then a cell. On a dealt turn press ?, then pick a cell. ' +
      'A placed letter stays.',
    'Each row and column scores its longest word: 5, 4 or 3 points for five, ' +
      'four or three letters. The most is 50.',
    'A coarse word scores like any other, but we do not spell it out.',
    'With a keyboard: type a letter or ?, move with the arrows, and place it with Enter or Space.',
  ],
  ukMidnight: 'Everyone gets the same letters. They change at midnight UK time.',
  grids: { first: 'First grid', best: 'Best grid', firstAndBest: 'First and best grid' },
  gridHeading: (name: string, score: number): string => `${name}: ${points(score)}`,
  playedAndPlays: '“Played” counts days. “Plays” counts every finished grid, replays included.',
  first: 'First score',
  best: 'Best score',
  periods: { today: 'Today', month: 'This month', all: 'All time' },
  plays: (() => 'Plays') as (count: number) => string,
  average: 'Average',
  top: (scores: number[]): string => `Top scores: ${scores.join(', ')}`,
  range: (low: number, high: number): string => (low === high ? `${low}` : `${low} to ${high}`),
  wordsOfTheDay: 'Words of the day',
  bestFound: (score: number): string => `Best found for yesterday’s letters: ${score}`,
  letters: (dealt: string[]): string => `Dealt: ${dealt.join(' ')}`,
};

export type Sentences = typeof en;
export default en;
