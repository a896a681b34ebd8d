// What the review says in English.
import game from '../en.js';

// The first use of Intl can block for 50 ms.
const count = (number: number): string => `${number}`.replace(/\B(?=(\d{3})+$)/g, ',');

function verdictOn(luck: number): string {
  if (luck > 0.7) return 'Lucky';
  return luck < 0.3 ? 'Unlucky' : 'Ordinary luck';
}

const en = {
  legend: game.legend,
  chart: 'Answers still possible before each guess',
  narrowed: (before: number, after: number): string =>
    `${count(before)} possible ${before > 1 ? 'answers' : 'answer'} before, ${count(after)} after.`,
  solved: (before: number): string =>
    before > 1
      ? `Solved, with ${count(before)} answers still possible.`
      : 'Solved: it was the only answer left.',
  asGood: 'No familiar word would have told you more.',
  compared: (percent: number, best: string): string =>
    `${percent}% as informative as the best guess, ${best}.`,
  luck: (luck: number): string =>
    `${verdictOn(luck)}: ${Math.round(100 * luck)} on a scale of 100.`,
  left: (words: string[]): string => `Left: ${words.join(', ')}.`,
};

export type Sentences = typeof en;
export default en;
